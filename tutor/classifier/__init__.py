"""What `tutor train` and `tutor predict` are: users' tables, the two models, the model file.

`first` loads torch, `best` scikit-learn and `matrices` scipy. The app may import the rest.
"""
