"""Common given names, as evidence of which column, or which end of a cell, has the given names.

No child needs to be on this list: a few in the class are enough.
"""

from kiosk.class_lists.words import vocabulary, words_of

_GIVEN_ONLY = vocabulary("""
    aaliyah aarav abigail ada adele adrian adriana agathe aiden aisha aitana alan alba albie
    alejandra alejandro alex alexandra alfie alice alicia alina alma alvaro amber ambre amelia
    amelie amina amy ana anais andrea anna anne annie anton archie aria arjun arlo aurora ava axel
    bella ben beth bethany bob bobby bonnie bruno caleb callum camila camille cara carl carla carlos
    carmen carol caroline charlie charlotte chloe chris claire clara claudia daisy dan daniela dave
    diego dylan edward eleanor elena eli elif elijah elisa elise eliza elizabeth ella ellie eloise
    elsa elsie emil emile emilia emily emma enzo eric erin esme ethan eva evan eve evelyn evie ezra
    fatima fiona florence fred freddie freya frida frieda gabriela gael georgia greta gus hana hanna
    hannah harriet harry hazel heidi helen helena holly hugo ian ida imogen ines irene iris isabel
    isabella isabelle isla ivan ivy jack jade jake jakob jakub jamie jan jana jane jasmine jason
    javier jayden jeanne jennifer jessica jimena jo joe johanna jonas jonathan jorge josh joshua
    juan jude jules julia julie juliette jurgen kai karl kate katie kevin lara laura layla lea leah
    lena leni leo leon leonie leyla liam lila lilly lily lina linus lisa lola lotta louisa louise
    lucia lucie lucy luis luisa luka lukas lukasz luke luna madison mael maisie maja manon marco
    marcos margot maria marie mario marta martha martina mary maryam mateo mathilda mathilde matilda
    matteo max maxime maximilian maya megan mehmet mia miguel mila millie milo molly moritz nathan
    nele nico niklas nikola nina noa noah nora oliver olivia ollie oscar oskar pablo paula pauline
    pedro penelope philipp phoebe poppy priya rachel rafael raphael rebecca reuben romy rosa rosie
    ruby ruth sacha sam sara sarah saul scarlett sebastian sergio sienna sofia sophia sophie theo
    theodore tim timeo toby tom tommy uma valentina valeria vera victoria violet willow yara yasmin
    zach zara zoe
""")
#: These show that a cell is a name, but not which part of one.
_SURNAMES_TOO = vocabulary("""
    aaron abdul adam ahmed alexander alexandre ali amir andres andrew angel anthony antoine antonio
    arthur baptiste benjamin christopher connor daniel david eden elias felix finley finn francisco
    francois gabriel george grace hassan henri henry ibrahim isaac jacob james jean john jose joseph
    julian kim lewis logan louis luca lucas manuel mark martin mathis matthew michael mohamed
    mohammed muhammad nicolas noel omar paul peter pierre quinn rose ryan samuel santiago simon
    thomas victor william yusuf
""")
_COMMON = _GIVEN_ONLY | _SURNAMES_TOO


def has_given(name: str) -> bool:
    """Whether any word of the text is a common given name that is seldom a surname."""
    return not _GIVEN_ONLY.isdisjoint(words_of(name))


def has_common(name: str) -> bool:
    """Whether any word of the text is a common given name."""
    return not _COMMON.isdisjoint(words_of(name))
