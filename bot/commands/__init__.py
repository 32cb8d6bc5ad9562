"""Each chat command, declared once: its name, arguments, who may use it, help and handler."""
