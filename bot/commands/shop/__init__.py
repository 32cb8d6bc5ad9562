"""The shop's commands: `buying` has the members', and `stocking` the admins'."""
