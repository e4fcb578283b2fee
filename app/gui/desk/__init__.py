"""The clerk's desk: the inbox, dispatch, the register, the overview and the history."""
