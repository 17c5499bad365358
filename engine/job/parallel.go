package job

import (
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// PanicError is a panic caught before it could take the host process down.
type PanicError struct {
	Message string
	Stack   []byte
}

func (e *PanicError) Error() string { return "internal error: " + e.Message }

// Guard runs f and returns its panic, if any, as a *PanicError.
func Guard(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = &PanicError{Message: fmt.Sprint(cause), Stack: debug.Stack()}
		}
	}()
	return f()
}

// Each runs task for every index below n, on up to Threads goroutines, and
// returns once all have stopped. worker is below min(n, Threads) and lets tasks
// reuse scratch space. Of several failures the one with the lowest index is
// returned, so that errors do not depend on the thread count either.
func (j *Job) Each(n int, task func(worker, index int) error) error {
	var (
		next     atomic.Int64
		mutex    sync.Mutex
		failure  error
		failedAt = n
	)
	work := func(worker int) {
		index := 0
		err := Guard(func() error {
			for {
				if index = int(next.Add(1)) - 1; index >= n {
					return nil
				}
				if err := j.Err(); err != nil {
					return err
				}
				if err := task(worker, index); err != nil {
					return err
				}
			}
		})
		if err == nil {
			return
		}
		next.Store(int64(n))
		mutex.Lock()
		defer mutex.Unlock()
		if index < failedAt {
			failure, failedAt = err, index
		}
	}
	var others sync.WaitGroup
	for worker := 1; worker < min(n, j.Threads()); worker++ {
		others.Go(func() { work(worker) })
	}
	work(0)
	others.Wait()
	return failure
}

// Ranges cuts [0, n) into pieces of the given size and runs task on each, as
// Each does. The cuts do not depend on the thread count, so per-piece sums
// added in order are repeatable.
func (j *Job) Ranges(n, size int, task func(worker, from, to int) error) error {
	return j.Each((n+size-1)/size, func(worker, piece int) error {
		return task(worker, piece*size, min(n, (piece+1)*size))
	})
}
