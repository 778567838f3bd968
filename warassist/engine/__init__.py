"""The words that all rule sets share. Nothing here names one."""
