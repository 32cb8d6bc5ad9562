"""What passes between the table service and the adapters. Nothing here is secret."""
