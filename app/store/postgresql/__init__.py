"""Reaching the office's server, and knowing that it is the right one."""
