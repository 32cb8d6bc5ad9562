"""Events and views into words."""
