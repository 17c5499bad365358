package sets

import "math"

// LogChoose is the natural logarithm of the number of ways to pick k of n entities.
func LogChoose(n, k int) float64 {
	logFactorial := func(n int) float64 {
		value, _ := math.Lgamma(float64(n) + 1)
		return value
	}
	return logFactorial(n) - logFactorial(k) - logFactorial(n-k)
}
