target_sources(core_shell PRIVATE
    backing.c board.c bracket.c casting.c contest.c contest_file.c cup.c entries.c flow.c names.c
    people.c podium.c roll.c saved_contest.c schedule.c stage.c standings.c tournament.c)
