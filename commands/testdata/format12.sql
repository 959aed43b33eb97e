-- What a bot of format 12 left when it was stopped in a night's third round, with a race on in another channel.
-- Every later release must go on from it. Never edit it: add a file for a new format.

INSERT INTO puzzles VALUES ('p0o0WOs7yMr6ym0kpCgNZhig', '#.#####
#.....#
#.###.#
#...#.#
#.#.#.#
#.#.#.#
#####.#', 1838462495139);
INSERT INTO pings VALUES (0, 4);
INSERT INTO schedules VALUES (1622592025322848265, 1589614372458594303, 1807275000000, '{"id":1622592025322848265,"guild":1589614372458594303,"channel":1589614372454400002,"wall":"2027-04-09T20:00:00Z","zone":"Asia/Bangkok","start":"2027-04-09T13:00:00Z","weekly":true,"skipped":["2027-04-16T20:00:00Z","2027-04-23T20:00:00Z"],"event":1622592028934144000,"role":1589614372538286083,"settings":{"language":"en","minutes":30,"speed_bonus":true,"practice":true},"pack":[{"number":1,"puzzle":"question","question":{"prompt":"Two and two?","seconds":35,"brief":"Two and two?","answer":"4","why":""},"title":"Friday quiz"}]}', FALSE);
INSERT INTO schedules VALUES (1622592025322848270, 1589614372458594303, 1808488200000, '{"id":1622592025322848270,"guild":1589614372458594303,"channel":1589614372454400002,"wall":"2027-04-23T21:00:00Z","zone":"Asia/Bangkok","start":"2027-04-23T14:00:00Z","series":1622592025322848265,"event":1622592028934144001,"role":1589614372538286083,"settings":{"language":"en","minutes":30,"speed_bonus":true,"practice":true}}', FALSE);
INSERT INTO nights VALUES (6470546840237169095, 1589614372458594303, 1589614372454400002, 1799064001113, 1, '{"id":6470546840237169095,"guild":1589614372458594303,"channel":1589614372454400002,"began":"2027-01-04T12:00:01.113023255Z","settings":{"language":"en","minutes":30,"speed_bonus":true,"practice":true},"plan":{"seed":10246342862336362884,"counting":[{"puzzle":"splay","poser":"count"},{"puzzle":"mancala","poser":"move"}],"thinking":[{"puzzle":"splay","poser":"direction"},{"puzzle":"maze","poser":"shortcut"},{"puzzle":"hunt","poser":"lure"},{"puzzle":"mancala","poser":"mend"},{"puzzle":"relay","poser":"opening"},{"puzzle":"glide","poser":"fewest"},{"puzzle":"deduce","poser":"pile"}],"games":[{"puzzle":"hunt","poser":"play"},{"puzzle":"glide","poser":"play"},{"puzzle":"relay","poser":"play"}]},"phase":"over","step":5,"clock":{"length":0},"sealed":[{"start":"2027-01-04T12:02:01.136Z","length":40000000000}]}', 1799064180136, FALSE, '{"table":[{"Rank":1,"Score":1000,"Seat":2,"User":0,"Name":"","Joined":0,"Pick":0,"Answered":1,"Right":1,"Gained":1000},{"Rank":2,"Score":0,"Seat":0,"User":0,"Name":"","Joined":0,"Pick":0,"Answered":1,"Right":0,"Gained":0},{"Rank":2,"Score":0,"Seat":1,"User":0,"Name":"","Joined":0,"Pick":0,"Answered":1,"Right":0,"Gained":0}]}');
INSERT INTO nights VALUES (2247969303187782267, 1589614372458594303, 1589614372454400002, 1806926400116, 4, '{"id":2247969303187782267,"guild":1589614372458594303,"channel":1589614372454400002,"began":"2027-04-05T12:00:00.116279069Z","settings":{"language":"en","minutes":30,"teams":2,"speed_bonus":true,"practice":true},"plan":{"seed":14579811383322335546,"counting":[{"puzzle":"maze","poser":"steps"},{"puzzle":"mancala","poser":"stuck"}],"thinking":[{"puzzle":"deduce","poser":"pile"},{"puzzle":"mancala","poser":"winnable"},{"puzzle":"mancala","poser":"mend"},{"puzzle":"splay","poser":"top"},{"puzzle":"splay","poser":"direction"},{"puzzle":"glide","poser":"fewest"},{"puzzle":"relay","poser":"opening"}],"games":[{"puzzle":"glide","poser":"play"},{"puzzle":"hunt","poser":"play"},{"puzzle":"deduce","poser":"play"}]},"phase":"over","step":11,"clock":{"length":0},"sealed":[{"start":"2027-04-05T12:00:04.139Z","length":36000000000,"cut":"2027-04-05T12:00:05.139Z"},{"start":"2027-04-05T12:00:22.139Z","length":37000000000,"cut":"2027-04-05T12:00:23.139Z"},{"start":"2027-04-05T12:00:40.139Z","length":21000000000,"cut":"2027-04-05T12:00:44.139Z"},{"start":"2027-04-05T12:01:01.139Z","length":21000000000,"cut":"2027-04-05T12:01:05.139Z"}],"struck":[2]}', 1806926482139, FALSE, '{"table":[{"Rank":1,"Score":2957,"Seat":1,"User":0,"Name":"","Joined":0,"Pick":2,"Answered":3,"Right":3,"Gained":957},{"Rank":2,"Score":1000,"Seat":0,"User":0,"Name":"","Joined":0,"Pick":1,"Answered":3,"Right":1,"Gained":0},{"Rank":2,"Score":1000,"Seat":2,"User":0,"Name":"","Joined":0,"Pick":1,"Answered":3,"Right":1,"Gained":0}],"teams":[{"Rank":1,"Score":2957,"Team":1},{"Rank":2,"Score":1000,"Team":0}]}');
INSERT INTO nights VALUES (3159690287449197351, 1589614372458594303, 1589614372454400002, 1806926593139, 2, '{"id":3159690287449197351,"guild":1589614372458594303,"channel":1589614372454400002,"began":"2027-04-05T12:03:13.139534883Z","settings":{"language":"en","minutes":30,"seconds":120,"teams":2,"speed_bonus":true,"practice":true},"plan":{"seed":11887228694249751668,"counting":[{"puzzle":"maze","poser":"steps"},{"puzzle":"mancala","poser":"move"}],"thinking":[{"puzzle":"deduce","poser":"pile"},{"puzzle":"relay","poser":"opening"},{"puzzle":"mancala","poser":"winnable"},{"puzzle":"hunt","poser":"lure"},{"puzzle":"maze","poser":"exit"},{"puzzle":"glide","poser":"fewest"},{"puzzle":"maze","poser":"shortcut"}],"games":[{"puzzle":"glide","poser":"play"},{"puzzle":"deduce","poser":"play"},{"puzzle":"hunt","poser":"play"}]},"phase":"asking","step":6,"clock":{"start":"2027-04-05T12:04:12.139Z","length":120000000000},"unbidden":true,"sealed":[{"start":"2027-04-05T12:03:18.139Z","length":90000000000,"cut":"2027-04-05T12:03:27.139Z"},{"start":"2027-04-05T12:03:54.139Z","length":120000000000,"cut":"2027-04-05T12:03:55.139Z"}]}', 0, FALSE, NULL);
INSERT INTO nights VALUES (1622592734160224258, 1589614372458594303, 1589614372538286082, 1806926654139, 0, '{"id":1622592734160224258,"guild":1589614372458594303,"channel":1589614372538286082,"began":"2027-04-05T12:04:14.139534883Z","contest":"race","settings":{"language":"en","minutes":0,"speed_bonus":true,"practice":false},"phase":"asking","step":2,"clock":{"start":"2027-04-05T12:04:34.139Z","length":90000000000},"unbidden":true}', 0, TRUE, NULL);
INSERT INTO programmes VALUES (6470546840237169095, '[{"number":1,"puzzle":"mancala","question":{"prompt":"**Which board of 3 beads can be won?** Type the beads in each cup, from cup 1, with spaces between. A cup is sown when it holds as many beads as its number: one into each lower cup, the last into the basket.","board":"cup    1  2  3  …\nbeads  ?  ?  ?  …  = 3","seconds":40,"brief":"The winnable board of 3 beads: each cup from cup 1, with spaces between","answer":"[1, 2]","why":"`[1, 2]` is won by sowing cups 1, 2, 1. To find it, let each cup in turn keep the remainder when the beads not yet placed are divided by its number plus one.","reveal":{"scene":{"title":"● × 3","rows":[{"cups":[1,2]}],"moves":[1,2,1]},"alt":"The board [1, 2] is played by sowing cups 1, 2, 1.","animated":true}}}]');
INSERT INTO programmes VALUES (2247969303187782267, '[{"number":1,"puzzle":"question","question":{"prompt":"Which country has Dublin?","seconds":36,"brief":"Which country has Dublin?","answer":"Ireland","why":"It is the capital."},"accepted":["Eire"],"title":"Islands"},{"number":2,"puzzle":"question","question":{"prompt":"What has keys but opens no lock?","seconds":37,"brief":"What has keys but opens no lock?","answer":"a piano","why":""},"accepted":["organ"]},{"number":3,"puzzle":"question","question":{"prompt":"Which is a fruit?","seconds":21,"options":[{"id":"Turnip","label":"Turnip"},{"id":"Pumpkin","label":"Pumpkin"}],"brief":"Which is a fruit?","answer":"Pumpkin","why":""}},{"number":4,"puzzle":"question","question":{"prompt":"Which is an island?","seconds":21,"options":[{"id":"Phuket","label":"Phuket"},{"id":"Laos","label":"Laos"}],"brief":"Which is an island?","answer":"Phuket","why":""}}]');
INSERT INTO programmes VALUES (3159690287449197351, '[{"number":1,"puzzle":"hunt","level":1,"question":{"prompt":"","seconds":90,"answer":"","why":""},"board":{"game":"hunt","description":"+--+--+--+--+--+\n|     |     |  |\n+  +--+  +--+  +\n|  |           |\n+  +  +  +--+  +\n|      A |     |\n+--+  +  +  +--+\n|  |  |      E |\n+  +--+--+  +  +\n|      H    |  |\n+--+--+--+--+--+","code":"hunt-4020Q-T2XAJ","par":7},"poser":"play","title":"Tonight"},{"number":2,"puzzle":"deduce","level":1,"question":{"prompt":"Together these piles show exactly **5 🏰 and 3 👑**. **Which way is pile A splayed?** A top card shows in full. Each card under it shows its right edge (←), left edge (→) or bottom edge (↑).","board":"= 5 🏰  3 👑\nA ? [🔹💡🕒💡]\n    🏰🏰🔹🏰 🏰🔹🏰🏰\nB ? [🏰👑🔹🏰]\n    🔹👑🍃👑 🍃🍃🔹🏰\nUnder the top card:\n← shows the last slot\n→ the first two\n↑ the last three","figure":{"scene":{"piles":[["Miniaturization","Metalworking","Construction"],["Domestication","Canal Building","Machinery"]],"totals":[{"icon":0,"count":5},{"icon":1,"count":3}],"moments":[{"setting":[0,0,0,0,0],"marked":"A"}]},"game":"deduce","alt":"Piles that must show 5 🏰 and 3 👑. Each lists its top card first, with brackets round what shows. Under the top card, ← shows the last slot, → the first two and ↑ the last three. A ? [🔹💡🕒💡], 🏰🏰🔹🏰, 🏰🔹🏰🏰. B ? [🏰👑🔹🏰], 🔹👑🍃👑, 🍃🍃🔹🏰."},"seconds":120,"options":[{"id":"left","label":"A ←"},{"id":"right","label":"A →"},{"id":"up","label":"A ↑"}],"answer":"left","why":"Not B ←: 2 👑 at most. Not B →: 2 👑 at most. That leaves **B ↑**.\nNot A →: 6 🏰 at least. Not A ↑: 7 🏰 at least. That leaves **A ←**.","reveal":{"scene":{"piles":[["Miniaturization","Metalworking","Construction"],["Domestication","Canal Building","Machinery"]],"totals":[{"icon":0,"count":5},{"icon":1,"count":3}],"moments":[{"setting":[0,0,0,0,0]},{"setting":[0,4,0,0,0],"marked":"B"},{"setting":[2,4,0,0,0],"marked":"A"},{"setting":[2,4,0,0,0],"won":true}]},"game":"deduce","alt":"Piles that must show 5 🏰 and 3 👑. Each lists its top card first, with brackets round what shows. Under the top card, ← shows the last slot, → the first two and ↑ the last three. A ← [🔹💡🕒💡], 🏰🏰🔹[🏰], 🏰🔹🏰[🏰]. B ↑ [🏰👑🔹🏰], 🔹[👑🍃👑], 🍃[🍃🔹🏰].","animated":true}},"poser":"pile"},{"number":3,"puzzle":"question","question":{"prompt":"Which is a planet?","seconds":120,"options":[{"id":"Moon","label":"Moon"},{"id":"Mars","label":"Mars"}],"brief":"Which is a planet?","answer":"Mars","why":""}},{"number":4,"puzzle":"question","question":{"prompt":"Capital of Thailand?","seconds":120,"brief":"Capital of Thailand?","answer":"Bangkok","why":""}}]');
INSERT INTO programmes VALUES (1622592734160224258, '[{"number":1,"puzzle":"maze","level":1,"question":{"prompt":"","seconds":90,"answer":"","why":""},"board":{"game":"maze","description":"###.#########\n#.#.......#.#\n#.###.###.#.#\n#.#.#.#.....#\n#.#.#.#######\n#...#...#...#\n###.###.#.#.#\n#.#...#...#.#\n#.###.#####.#\n#...#...#...#\n#.#.###.#.#.#\n#.#.......#.#\n#######.#####","code":"maze-402S4-NR21B","par":4}}]');
INSERT INTO live_nights VALUES (3159690287449197351, 1589614372458594303, 1589614372454400002, 1806926677000, 2, 'question', 'question', '{"message":1622592725771616256,"no_picture":true,"passed":{"phase":"asking","step":4,"turn":1,"message":1622592650274144256}}');
INSERT INTO live_nights VALUES (1622592734160224258, 1589614372458594303, 1589614372538286082, 1806926677000, 0, 'race maze', '', '{"message":1622592818046304256,"passed":{"phase":"lobby","step":1,"turn":0,"message":1622592734160224259,"no_picture":true}}');
INSERT INTO players VALUES (6470546840237169095, 0, 1589614372454400003, 'Host', 0, 0, 0);
INSERT INTO players VALUES (6470546840237169095, 1, 1589614372454400004, 'Player', 0, 0, 0);
INSERT INTO players VALUES (6470546840237169095, 2, 1589614372538286080, 'Third', 0, 25, 0);
INSERT INTO players VALUES (2247969303187782267, 0, 1589614372454400003, 'Host', 0, 18, 1);
INSERT INTO players VALUES (2247969303187782267, 1, 1589614372454400004, 'Player', 0, 25, 2);
INSERT INTO players VALUES (2247969303187782267, 2, 1589614372538286080, 'Third', 0, 18, 1);
INSERT INTO players VALUES (3159690287449197351, 0, 1589614372454400003, 'Host', 0, 0, 1);
INSERT INTO players VALUES (3159690287449197351, 1, 1589614372454400004, 'Player', 0, 0, 2);
INSERT INTO players VALUES (3159690287449197351, 2, 1589614372538286080, 'Third', 0, 0, 1);
INSERT INTO players VALUES (3159690287449197351, 3, NULL, '', 0, 0, 2);
INSERT INTO players VALUES (1622592734160224258, 0, 1589614372454400004, 'Player', 0, 0, 0);
INSERT INTO players VALUES (1622592734160224258, 1, 1589614372538286080, 'Third', 0, 0, 0);
INSERT INTO answers VALUES (6470546840237169095, 0, 0, 1589614884729913345, 1799064122136, '[0, 2]');
INSERT INTO answers VALUES (6470546840237169095, 0, 1, 1589614884729913348, 1799064122136, '[0, 2]');
INSERT INTO answers VALUES (6470546840237169095, 0, 2, 1589614884729913351, 1799064122136, '[1, 2]');
INSERT INTO answers VALUES (2247969303187782267, 0, 0, 1622591689778528257, 1806926405139, 'Ireland');
INSERT INTO answers VALUES (2247969303187782267, 0, 1, 1622591689778528260, 1806926405139, 'Iceland');
INSERT INTO answers VALUES (2247969303187782267, 0, 2, 1622591689778528263, 1806926405139, 'Wales');
INSERT INTO answers VALUES (2247969303187782267, 1, 0, 1622591765276000257, 1806926423139, 'map');
INSERT INTO answers VALUES (2247969303187782267, 1, 1, 1622591765276000260, 1806926423139, 'piano');
INSERT INTO answers VALUES (2247969303187782267, 1, 2, 1622591765276000263, 1806926423139, 'organ');
INSERT INTO answers VALUES (2247969303187782267, 2, 0, 1622591844967776256, 1806926442139, 'Pumpkin');
INSERT INTO answers VALUES (2247969303187782267, 2, 1, 1622591849162080256, 1806926443139, 'Turnip');
INSERT INTO answers VALUES (2247969303187782267, 2, 2, 1622591853356384256, 1806926444139, 'Pumpkin');
INSERT INTO answers VALUES (2247969303187782267, 3, 0, 1622591933048160256, 1806926463139, 'Laos');
INSERT INTO answers VALUES (2247969303187782267, 3, 1, 1622591937242464256, 1806926464139, 'Phuket');
INSERT INTO answers VALUES (2247969303187782267, 3, 2, 1622591941436768256, 1806926465139, 'Laos');
INSERT INTO answers VALUES (3159690287449197351, 0, 1, 1622592532833632256, 1806926606139, 'solved moves=7 hints=0');
INSERT INTO answers VALUES (3159690287449197351, 0, 0, 1622592537027936256, 1806926607139, 'unsolved');
INSERT INTO answers VALUES (3159690287449197351, 1, 1, 1622592654468448256, 1806926635139, 'left');
INSERT INTO answers VALUES (3159690287449197351, 1, 2, 1622592654468448258, 1806926635139, 'left');
INSERT INTO answers VALUES (3159690287449197351, 2, 0, 1622592734160224256, 1806926654139, 'Mars');
INSERT INTO answers VALUES (1622592734160224258, 0, 0, 1622592830629216256, 1806926677139, 'unsolved');
INSERT INTO games VALUES (1622592025322848274, 1589614372454400004, 'deduce', 'Navigation, Bicycle, Sailing; Feudalism, Code of Laws, Empiricism; Engineering, Fission, Oars = - 7 - - - 4', '', '{"moves":["Aup","Cup","Bright","check"],"undos":0,"hints":4,"par":1,"press":{"action":"move","move":"check","at":1806926493139}}', 8, 1806926493139, 1589614372458594303, 20913, FALSE, FALSE);
INSERT INTO games VALUES (1622592058877280258, 1589614372454400004, 'maze', '#####.#############
#.......#.....#...#
#.#.#########.###.#
#.#...#.........#.#
#.###.#.#######.#.#
#.#.#...#.#...#...#
#.#.#.###.###.#.#.#
#.#...#...#.....#.#
#.#####.#.#.#####.#
#...#...#.#.#.#...#
###.#.###.#.#.###.#
#.#...#...#.#.#...#
#.#######.###.#.#.#
#.........#.....#.#
#############.#####', 'maze-40400-1016A', '{"moves":["d"],"undos":0,"hints":0,"par":10,"press":{"action":"move","move":"d","at":1806926494139}}', 1, 1806926494139, NULL, NULL, FALSE, FALSE);
INSERT INTO games VALUES (1622592063071584258, 1589614372454400003, 'maze', '#####.#############
#.......#.....#...#
#.#.#########.###.#
#.#...#.........#.#
#.###.#.#######.#.#
#.#.#...#.#...#...#
#.#.#.###.###.#.#.#
#.#...#...#.....#.#
#.#####.#.#.#####.#
#...#...#.#.#.#...#
###.#.###.#.#.###.#
#.#...#...#.#.#...#
#.#######.###.#.#.#
#.........#.....#.#
#############.#####', 'maze-40400-1016A', '{"moves":["d"],"undos":0,"hints":0,"par":10,"press":{"action":"move","move":"d","at":1806926495139}}', 1, 1806926495139, NULL, NULL, TRUE, FALSE);
INSERT INTO dailies VALUES (1589614372458594303, 20913, 'deduce', 'Navigation, Bicycle, Sailing; Feudalism, Code of Laws, Empiricism; Engineering, Fission, Oars = - 7 - - - 4', 'Asia/Bangkok', 1);
INSERT INTO daily_wins VALUES (1589614372458594303, 1589614372454400004, 20913, 'Player', 1, 8000);
INSERT INTO settings VALUES (1589614372542480382, 'Europe/Berlin', '', 0, 0, '', FALSE, 0, 0, 0);
INSERT INTO settings VALUES (1589614372458594303, 'Asia/Bangkok', '', 1589614372454400002, 1589614372538286084, 'en', FALSE, 20913, 1589614372454400003, 8108);
INSERT INTO streaks VALUES (1589614372458594303, 1589614372454400004, 'Player', 1, 0, 1, 20913, 'Asia/Bangkok');
INSERT INTO marks VALUES ('5ae9a5070f094a657c6fb17531fa2afabb0f7d58b2a7ecdd382e01f2a089ee0e', 'KZSPZK5NZVRB7WJYF3R6KUG4NH', 3159690287449197351, NULL, NULL);
INSERT INTO removals VALUES (1589614372542480382, 1806926400020);
INSERT INTO game_players VALUES (1622592063071584258, 1589614372538286080, 'Third', 1);
INSERT INTO stars VALUES (1589614372454400004, 'deduce', 1, 1);
INSERT INTO past_dailies VALUES (1589614372458594303, 5942102051508057663);
INSERT INTO copies VALUES (3159690287449197351, 0, 1, 8, '{"moves":["l","l","r","r","d","r","r"],"undos":0,"hints":0,"par":7,"press":{"action":"move","move":"r","at":1806926606139}}', TRUE);
INSERT INTO copies VALUES (3159690287449197351, 0, 0, 2, '{"moves":["l"],"undos":0,"hints":0,"par":7,"press":{"action":"move","move":"l","at":1806926607139}}', FALSE);
INSERT INTO copies VALUES (1622592734160224258, 0, 0, 2, '{"moves":["d"],"undos":0,"hints":0,"par":4,"press":{"action":"move","move":"d","at":1806926677139}}', FALSE);
INSERT INTO copies VALUES (1622592734160224258, 0, 1, 1, '{}', FALSE);
INSERT INTO ratings VALUES (1589614372458594303, 1589614372538286080, 'Third', 984000, 1);
INSERT INTO ratings VALUES (1589614372458594303, 1589614372454400004, 'Player', 1016000, 1);
INSERT INTO chores VALUES (1589614372458594303, 'morning', 1806944400000, 0);
INSERT INTO champions VALUES (1589614372458594303, 1589614372538286080, TRUE, 1589614372538286084);
INSERT INTO records VALUES (1589614372458594303, 1589614372538286080, 333, 2247969303187782267, 0);
INSERT INTO records VALUES (1589614372458594303, 1589614372454400003, 333, 2247969303187782267, 0);
INSERT INTO records VALUES (1589614372458594303, 1589614372454400004, 985, 2247969303187782267, 0);
INSERT INTO dealt VALUES (1589614372458594303, 1181221696667300344, 3159690287449197351, 0, 'hunt', 'play', FALSE, 1806926593139);
INSERT INTO dealt VALUES (1589614372458594303, -585505703134584585, 3159690287449197351, 1, 'deduce', 'pile', FALSE, 1806926593139);
