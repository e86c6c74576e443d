"""Writers of the CSV, XLSX and DOCX files that the features export."""
