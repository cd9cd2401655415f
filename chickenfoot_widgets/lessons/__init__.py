"""What a lesson is made of: kinds of question, and a pupil's work on them."""
