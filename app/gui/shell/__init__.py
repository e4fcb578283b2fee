"""The main window: its pages, menus and status bar."""
