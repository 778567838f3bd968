"""Vogen: plain functions of numbers and dice, which need no campaign."""
