//go:build !purego

#include "textflag.h"

// The three bits that index within one vector of eight uint32.
#define SUM_WITHIN(v, t) \
	VPSLLQ     $32, v, t      \
	VPADDD     t, v, v        \
	VPSLLDQ    $8, v, t       \
	VPADDD     t, v, v        \
	VPERM2I128 $0x08, v, v, t \
	VPADDD     t, v, v

// The two bits that index within one vector of four uint64.
#define ALTERNATE_WITHIN(v, t) \
	VPSRLDQ    $8, v, t       \
	VPSUBQ     t, v, v        \
	VPERM2I128 $0x81, v, v, t \
	VPSUBQ     t, v, v

// The two bits that choose among Y0 to Y3.
#define ALTERNATE_ACROSS \
	VPSUBQ Y1, Y0, Y0 \
	VPSUBQ Y3, Y2, Y2 \
	VPSUBQ Y2, Y0, Y0 \
	VPSUBQ Y3, Y1, Y1

// Four vectors that lie BX bytes apart; CX is three times BX.
#define LOAD_FOUR \
	VMOVDQU (SI), Y0       \
	VMOVDQU (SI)(BX*1), Y1 \
	VMOVDQU (SI)(BX*2), Y2 \
	VMOVDQU (SI)(CX*1), Y3

// func sumLowBits(table []uint32)
TEXT ·sumLowBits(SB), NOSPLIT, $0-24
	MOVQ table_base+0(FP), SI
	MOVQ table_len+8(FP), DI
	LEAQ (SI)(DI*4), DI

sixteen:
	VMOVDQU (SI), Y0
	VMOVDQU 32(SI), Y1
	SUM_WITHIN(Y0, Y2)
	SUM_WITHIN(Y1, Y3)
	VPADDD  Y0, Y1, Y1
	VMOVDQU Y0, (SI)
	VMOVDQU Y1, 32(SI)
	ADDQ    $64, SI
	CMPQ    SI, DI
	JB      sixteen
	VZEROUPPER
	RET

// func sumTwoBits(table []uint32, bit int)
TEXT ·sumTwoBits(SB), NOSPLIT, $0-32
	MOVQ table_base+0(FP), SI
	MOVQ table_len+8(FP), DI
	LEAQ (SI)(DI*4), DI
	MOVQ bit+24(FP), BX
	SHLQ $2, BX
	LEAQ (BX)(BX*2), CX

group:
	LEAQ (SI)(BX*1), DX

vector:
	LOAD_FOUR
	VPADDD  Y0, Y1, Y1
	VPADDD  Y2, Y3, Y3
	VPADDD  Y0, Y2, Y2
	VPADDD  Y1, Y3, Y3
	VMOVDQU Y1, (SI)(BX*1)
	VMOVDQU Y2, (SI)(BX*2)
	VMOVDQU Y3, (SI)(CX*1)
	ADDQ    $32, SI
	CMPQ    SI, DX
	JB      vector
	ADDQ    CX, SI
	CMPQ    SI, DI
	JB      group
	VZEROUPPER
	RET

// func alternateLowBits(table []uint64)
TEXT ·alternateLowBits(SB), NOSPLIT, $0-24
	MOVQ table_base+0(FP), SI
	MOVQ table_len+8(FP), DI
	LEAQ (SI)(DI*8), DI
	MOVQ $32, BX
	MOVQ $96, CX

sixteen:
	LOAD_FOUR
	ALTERNATE_WITHIN(Y0, Y4)
	ALTERNATE_WITHIN(Y1, Y5)
	ALTERNATE_WITHIN(Y2, Y6)
	ALTERNATE_WITHIN(Y3, Y7)
	ALTERNATE_ACROSS
	VMOVDQU Y0, (SI)
	VMOVDQU Y1, 32(SI)
	VMOVDQU Y2, 64(SI)
	VMOVDQU Y3, 96(SI)
	ADDQ    $128, SI
	CMPQ    SI, DI
	JB      sixteen
	VZEROUPPER
	RET

// func alternateTwoBits(table []uint64, bit int)
TEXT ·alternateTwoBits(SB), NOSPLIT, $0-32
	MOVQ table_base+0(FP), SI
	MOVQ table_len+8(FP), DI
	LEAQ (SI)(DI*8), DI
	MOVQ bit+24(FP), BX
	SHLQ $3, BX
	LEAQ (BX)(BX*2), CX

group:
	LEAQ (SI)(BX*1), DX

vector:
	LOAD_FOUR
	ALTERNATE_ACROSS
	VMOVDQU Y0, (SI)
	VMOVDQU Y1, (SI)(BX*1)
	VMOVDQU Y2, (SI)(BX*2)
	ADDQ    $32, SI
	CMPQ    SI, DX
	JB      vector
	ADDQ    CX, SI
	CMPQ    SI, DI
	JB      group
	VZEROUPPER
	RET
