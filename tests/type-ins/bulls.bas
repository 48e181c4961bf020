10 REM BULLS AND COWS
20 RANDOMIZE: LET d$="123456": LET s$=""
30 FOR i=1 TO 3
40 LET n=1+INT (RND*LEN d$)
50 LET s$=s$+d$(n): LET d$=d$( TO n-1)+d$(n+1 TO )
60 NEXT i
70 INPUT "Your name? "; LINE n$
80 PRINT INVERSE 1;"THREE DIGITS FROM 1 TO 6"''"GUESS","BULLS COWS"
90 FOR t=1 TO 4
100 INPUT "Guess ";(t);": ";g
110 LET g$=STR$ g: IF LEN g$<>3 THEN BEEP .2,-20: GO TO 100
120 GO SUB 500
130 PRINT g$,bulls;TAB 22;cows
140 IF bulls=3 THEN PRINT '"Well done, ";n$: STOP
150 NEXT t
160 PRINT '"It was ";s$;", ";n$: STOP
500 LET bulls=0: LET cows=0
510 FOR i=1 TO 3: FOR j=1 TO 3
520 IF g$(i)=s$(j) THEN LET bulls=bulls+(i=j): LET cows=cows+(i<>j)
530 NEXT j: NEXT i: RETURN
