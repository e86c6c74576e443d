"""Takes out of a clause whatever could tell another investor whose clause it is."""
