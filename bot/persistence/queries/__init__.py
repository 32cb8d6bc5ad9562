"""What a `Store` can be asked, with one class for each subject. Nothing here touches a file."""
