// Precautions for running Go inside a process that Go did not start.
#include <string.h>

#include "_cgo_export.h"

static volatile int forked, guest;

#ifndef _WIN32
#include <pthread.h>
#include <signal.h>
#include <time.h>

static void note_fork(void) { forked = 1; }

__attribute__((constructor)) static void watch_for_fork(void) { pthread_atfork(NULL, NULL, note_fork); }

// A handler that the host installs after loading us would run on a goroutine's
// small stack and crash, unless it asks for the alternate one.
static void guard_signals(void) {
  for (int number = 1; guest && number < NSIG; number++) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) != 0 || action.sa_handler == SIG_DFL ||
        action.sa_handler == SIG_IGN || (action.sa_flags & SA_ONSTACK)) {
      continue;
    }
    action.sa_flags |= SA_ONSTACK;
    sigaction(number, &action, NULL);
  }
}

// Handlers also arrive between rows and from other threads. Looking costs a
// system call for each signal, so within a statement it is done once a millisecond.
void gamut_keep_guarding(void) {
  static int64_t last;
  struct timespec time;
  if (!guest || clock_gettime(CLOCK_MONOTONIC, &time) != 0) return;
  int64_t now = (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
  if (now == __atomic_load_n(&last, __ATOMIC_RELAXED)) return;
  guard_signals();
  __atomic_store_n(&last, now, __ATOMIC_RELAXED);
}
#else
static void guard_signals(void) {}
void gamut_keep_guarding(void) {}
#endif

// Marks the process as another language's, whose signal handlers need guarding.
void gamut_become_guest(void) { guest = 1; }

// Go's threads do not survive fork(), so Go code in the child would hang.
int gamut_may_enter(gamut_call *call) {
  if (forked) {
    call->code = SQLITE_ERROR;
    call->text = strdup(
        "gamut: cannot run in a process forked after the extension was loaded; load it only after "
        "forking, or start workers afresh (in Python, the 'spawn' start method)");
    return 0;
  }
  if (call->memo) {
    gamut_keep_guarding();
  } else {
    guard_signals();
  }
  return 1;
}

void gamut_release(void *handle) {
  if (!handle || forked) return;
  gamut_keep_guarding();
  gamutRelease((uintptr_t)handle);
}

gamut_site *gamut_new_site(gamut_site site) {
  gamut_site *copy = malloc(sizeof site);
  if (copy) {
    *copy = site;
  } else {
    gamut_release((void *)site.handle);
  }
  return copy;
}

void gamut_free_site(void *site) {
  gamut_release((void *)((gamut_site *)site)->handle);
  free(site);
}
