//go:build !purego

#include "textflag.h"

TEXT ·prefetch(SB), NOSPLIT, $0-16
	MOVD first+0(FP), R0
	MOVD last+8(FP), R1
	PRFM (R0), PLDL1KEEP

line:
	ADD  R0, R1, R2
	PRFM (R2), PLDL1KEEP
	SUBS $64, R1
	BGT  line
	RET
