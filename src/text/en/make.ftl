make = Make
