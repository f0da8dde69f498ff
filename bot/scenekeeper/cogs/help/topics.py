"""What /help says on each topic, whatever the game."""

TITLES = {
    "play": "Playing",
    "gm": "Running the game",
    "prep": "Prep",
    "games": "Games",
    "dice": "Dice",
    "macros": "Macros",
    "journal": "The journal",
    "voices": "Speaking",
    "log": "The log",
    "files": "Files",
    "privacy": "Privacy",
}
# Commands, each with what it does. On playing and running, the game's own follow the first.
TIPS = {
    "play": {"/character create": "makes your character", "/say": "speaks as them", "/undo": "takes back a slip"},
    "gm": {"/scene start": "posts the scene card", "/campaign gm": "shares the job or hands it on"},
    "prep": {
        "/prep": "holds a GM's scenes, enemies and clocks, and imports an adventure",
        "/scene play": "starts a prepared scene",
        "/clock": "counts towards trouble",
        "/table": "rolls a random table",
    },
    "games": {"/campaign create": "plays another game in one channel"},
    "dice": {
        "/r 2d6+1": "rolls any dice",
        "/r 4d6kh3": "keeps the highest three",
        "/r 1d20+5 adv": "rolls with advantage",
        "/odds 2d6 vs 1d12": "gives the exact odds",
    },
    "macros": {
        "/macro save": "gives a roll a name",
        "/r name": "rolls it, as does @name inside a roll",
        "/macro list": "shows yours, each with a button",
        "/macro panel": "lets a GM post the campaign's",
    },
    "journal": {
        "/journal": "lists the people, places and clues that you know",
        "/journal search": "finds any word in the pages and the log",
        "/page": "opens a page, or writes a new one",
    },
    "voices": {
        "/say": "speaks as your character or, for a GM, as the narrator",
        "/say as": "speaks as someone else",
        "/say next": "hands on the turn, with one ping",
        "/party": "says who is in which scene",
    },
    "log": {
        "/log": "pages through all that happened",
        "/recap": "tells what you missed",
        "/session start": "lets a GM begin an evening with what happened last time",
        "/waiting": "says who is up",
        "/undo": "takes back the last action",
        "/note": "lets a GM write in the log",
    },
    "files": {
        "/character print": "makes a one-page PDF",
        "/character export": "saves a character",
        "/campaign export": "saves the campaign",
        "/campaign pack": "lets a GM add homebrew",
    },
    "privacy": {
        "/privacy export": "downloads what is kept about you",
        "/privacy delete": "erases it in every server, after asking",
    },
}
# The small print under a topic.
NOTES = {
    "prep": "Players see none of it until you play or reveal it.",
    "dice": "In a server, the secret option keeps a roll from the other players.",
    "macros": "A macro is yours alone, unless a GM saves it for the campaign.",
    "journal": "A player's page is the party's. A GM's is hidden until it is revealed, and its secret always.",
    "voices": "Under Apps on a message's menu, Add to the story takes in what you typed, or edits what you said.",
    "log": "Each shows only what you may see.",
    "files": "/character import and /campaign import bring a file back.",
    "privacy": "The bot reads only chat that is added to the story. It keeps your id, name and what you do with it.",
}
