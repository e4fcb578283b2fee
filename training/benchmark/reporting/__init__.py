"""From a results folder to tables, charts and the report."""
