"""Common given names, as evidence of which column, or which end of a cell, has the given names.

No child needs to be on this list: a few in the class are enough. Names that are also common
surnames, such as James, Thomas and Martin, are left out.
"""

from kiosk.class_lists.words import vocabulary, words_of

_COMMON = vocabulary("""
    aaliyah aarav aaron abdul abigail ada adam adele adrian adriana agathe ahmed aiden aisha aitana
    alan alba albie alejandra alejandro alex alexander alexandra alexandre alfie ali alice alicia
    alina alma alvaro amber ambre amelia amelie amina amir amy ana anais andrea andres andrew angel
    anna anne annie anthony antoine anton antonio archie aria arjun arlo arthur aurora ava axel
    baptiste bella ben benjamin beth bethany bob bobby bonnie bruno caleb callum camila camille cara
    carl carla carlos carmen carol caroline charlie charlotte chloe chris christopher claire clara
    claudia connor daisy dan daniel daniela dave david diego dylan eden edward eleanor elena eli
    elias elif elijah elisa elise eliza elizabeth ella ellie eloise elsa elsie emil emile emilia
    emily emma enzo eric erin esme ethan eva evan eve evelyn evie ezra fatima felix finley finn
    fiona florence francisco francois fred freddie freya frida frieda gabriel gabriela gael george
    georgia grace greta gus hana hanna hannah harriet harry hassan hazel heidi helen helena henri
    holly hugo ian ibrahim ida imogen ines irene iris isaac isabel isabella isabelle isla ivan ivy
    jack jacob jade jake jakob jakub jamie jan jana jane jasmine jason javier jayden jean jeanne
    jennifer jessica jimena jo joe johanna john jonas jonathan jorge jose joseph josh joshua juan
    jude jules julia julian julie juliette jurgen kai karl kate katie kevin kim lara laura layla lea
    leah lena leni leo leon leonie leyla liam lila lilly lily lina linus lisa logan lola lotta louis
    louisa louise luca lucas lucia lucie lucy luis luisa luka lukas lukasz luke luna madison mael
    maisie maja manon manuel marco marcos margot maria marie mario mark marta martha martina mary
    maryam mateo mathilda mathilde mathis matilda matteo matthew max maxime maximilian maya megan
    mehmet mia michael miguel mila millie milo mohamed mohammed molly moritz muhammad nathan nele
    nico nicolas niklas nikola nina noa noah noel nora oliver olivia ollie omar oscar oskar pablo
    paul paula pauline pedro penelope peter philipp phoebe pierre poppy priya quinn rachel rafael
    raphael rebecca reuben romy rosa rosie ruby ruth ryan sacha sam samuel santiago sara sarah saul
    scarlett sebastian sergio sienna sofia sophia sophie theo theodore tim timeo toby tom tommy uma
    valentina valeria vera victor victoria violet william willow yara yasmin yusuf zach zara zoe
""")


def is_common(name: str) -> bool:
    """Whether the text begins with a common given name."""
    return not _COMMON.isdisjoint(words_of(name)[:1])


def has_common(name: str) -> bool:
    """Whether any word of the text is a common given name."""
    return not _COMMON.isdisjoint(words_of(name))
