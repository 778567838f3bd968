@echo off
rem Double-click on Windows.
title warassist
set "PYTHON=py -3"
%PYTHON% -c "" >nul 2>nul || set "PYTHON=python"
%PYTHON% -c "" >nul 2>nul || (
  echo warassist needs Python 3.11 or later. Get it from python.org, then try again.
  pause
  exit /b 1
)
%PYTHON% "%~dp0launch.py" %* || pause
