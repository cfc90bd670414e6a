"""Training: simulated hands, questions about them, and each trainee's record. No journal."""

from dealer_console.practice.training import baccarat_banque, brag, red_dog, set_i_mig
from dealer_console.practice.training.questions import Course

COURSES: dict[str, Course] = {
    "red-dog": red_dog.COURSE,
    "brag": brag.COURSE,
    "set-i-mig": set_i_mig.COURSE,
    "baccarat-banque": baccarat_banque.COURSE,
}
