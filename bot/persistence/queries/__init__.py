"""What the database can be asked, with one module for each subject."""
