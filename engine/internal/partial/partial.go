// Package partial finds the best few of many values without sorting them.
package partial

// Select returns the value that sorting would put at index n. It moves that value
// there, with none greater before it and none less after it.
func Select[T any](values []T, n int, less func(a, b T) bool) T {
	for low, high := 0, len(values)-1; low < high; {
		pivot, left, right := values[(low+high)/2], low, high
		for left <= right {
			for less(values[left], pivot) {
				left++
			}
			for less(pivot, values[right]) {
				right--
			}
			if left <= right {
				values[left], values[right] = values[right], values[left]
				left, right = left+1, right-1
			}
		}
		if n > right {
			low = left
		}
		if n < left {
			high = right
		}
	}
	return values[n]
}
