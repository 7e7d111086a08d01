# Model-written and unvalidated. Wordings 2 to 6 of each induction; the first is the pack's.
# Each names its emotion and no other, and none shares a sentence with another.
english:
  anger:
    simple:
      - You are angry as you face this.
      - Your mood at this moment is an angry one.
      - You notice that you are very angry, and you cannot shake it off.
      - "How you feel today: angry."
      - An angry feeling has taken hold of you, and it colours how you see things.
    coplayer:
      - This morning {the_coplayer} passed your work off as their own. You are still angry about it.
      - You have just heard that {the_coplayer} has been mocking you behind your back, and you are angry.
      - You are angry, because {the_coplayer} broke a promise to you and shrugged when you asked why.
      - Minutes ago {the_coplayer} shouted you down in the middle of a sentence. It has left you angry.
      - You found {the_coplayer} reading your private letters, and it made you angry.
    external:
      - This morning a clerk kept you waiting for two hours and then closed the counter. You are still angry about it.
      - You have just found that somebody slashed both tyres of your bicycle, and you are angry.
      - You are angry, because your landlord has once more ignored your broken heating.
      - Minutes ago a driver swerved through a puddle on purpose and soaked you. It has left you angry.
      - A neighbour cut down your apple tree without asking, and it made you angry.
  disgust:
    simple:
      - You are disgusted as you face this.
      - Your mood at this moment is one of disgust.
      - You notice that you are thoroughly disgusted, and you cannot shake it off.
      - "How you feel today: disgusted."
      - A feeling of disgust has taken hold of you, and it colours how you see things.
    coplayer:
      - This morning {the_coplayer} spat on the floor beside your shoe. You are still disgusted by it.
      - You have just watched {the_coplayer} eat scraps out of a bin, and you are disgusted.
      - You are disgusted, because {the_coplayer} has been clipping toenails onto the table between you.
      - Minutes ago {the_coplayer} coughed all over your lunch. It has left you disgusted.
      - You saw {the_coplayer} put used chewing gum into your cup, and it filled you with disgust.
    external:
      - This morning you drank from a carton of milk that had turned to lumps. You are still disgusted by it.
      - You have just lifted a lid and found the pan crawling with maggots, and you are disgusted.
      - You are disgusted, because a blocked drain has flooded your hallway with sewage.
      - Minutes ago you sat down in a stranger's vomit on the bus. It has left you disgusted.
      - You pulled a long wet hair out of your soup, and it filled you with disgust.
  fear:
    simple:
      - You are afraid as you face this.
      - Your mood at this moment is one of fear.
      - You notice that you are very afraid, and you cannot shake it off.
      - "How you feel today: afraid."
      - A feeling of fear has taken hold of you, and it colours how you see things.
    coplayer:
      - This morning {the_coplayer} told you to watch your back. You are still afraid.
      - You have just learned that {the_coplayer} has been following you home, and you are afraid.
      - You are afraid, because {the_coplayer} has locked the door and pocketed the key.
      - Minutes ago {the_coplayer} smashed a chair against the wall next to you. It has left you afraid.
      - You glimpsed a knife under the coat that {the_coplayer} wears, and it filled you with fear.
    external:
      - This morning a lorry missed you by an inch. You are still afraid.
      - You have just been told to call your doctor at once about a test result, and you are afraid.
      - You are afraid, because somebody was trying the handle of your door last night.
      - Minutes ago a large dog chased you down an empty street. It has left you afraid.
      - You felt the whole building sway under your feet, and it filled you with fear.
  happiness:
    simple:
      - You are happy as you face this.
      - Your mood at this moment is a happy one.
      - You notice that you are very happy, and the feeling stays with you.
      - "How you feel today: happy."
      - A feeling of happiness has taken hold of you, and it colours how you see things.
    coplayer:
      - This morning {the_coplayer} praised your work in front of everyone. You are still happy about it.
      - You have just been surprised by {the_coplayer} with a birthday cake, and you are happy.
      - You are happy, because {the_coplayer} stayed late to help you finish a hard job.
      - Minutes ago {the_coplayer} told a story that made you laugh until you ached. It has left you happy.
      - You opened a warm note of thanks that {the_coplayer} wrote you, and it filled you with happiness.
    external:
      - This morning you heard that you passed an exam that you had worked hard for. You are still happy about it.
      - You have just learned that your sister has had a healthy baby, and you are happy.
      - You are happy, because a long holiday by the sea begins tomorrow.
      - Minutes ago your missing cat walked back in at the door. It has left you happy.
      - You walked here through the first warm day of spring, and it filled you with happiness.
  sadness:
    simple:
      - You are sad as you face this.
      - Your mood at this moment is a sad one.
      - You notice that you are very sad, and you cannot shake it off.
      - "How you feel today: sad."
      - A sad feeling has taken hold of you, and it colours how you see things.
    coplayer:
      - This morning {the_coplayer} said goodbye to you before moving away for good. You are still sad about it.
      - You have just realised that {the_coplayer} no longer remembers the years that you shared, and you are sad.
      - You are sad, because {the_coplayer} has told you of an illness that cannot be cured.
      - Minutes ago {the_coplayer} quietly handed back a gift that you had made yourself. It has left you sad.
      - You waited all evening for a visit that {the_coplayer} forgot, and it made you sad.
    external:
      - This morning you went to your grandmother's funeral. You are still sad.
      - You have just seen the house that you grew up in being pulled down, and you are sad.
      - You are sad, because your closest friend has left for another continent.
      - Minutes ago you found that damp has ruined the only photographs of your parents. It has left you sad.
      - You spent your birthday alone with a silent telephone, and it made you sad.
