// A bundle of this file is only the library.
