"""What people do with stored documents, a folder for each feature. CONTRIBUTING.md describes its parts."""
