"""What people do with stored documents, a folder for each feature. docs/architecture.md has the layout."""
