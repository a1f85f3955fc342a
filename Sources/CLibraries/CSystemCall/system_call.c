// Swift's random generator gets its bytes through `syscall`, and cannot be met any earlier. This hook is not
// in Swift, because Swift's runtime calls it while holding the locks that any Swift code may need.
#define _GNU_SOURCE
#include "system_call.h"

#include <dlfcn.h>
#include <stdarg.h>
#include <sys/syscall.h>

enum { most_arguments = 6 };

long syscall(long number, ...) {
  long arguments[most_arguments];
  va_list list;
  va_start(list, number);
  for (int index = 0; index < most_arguments; index++) arguments[index] = va_arg(list, long);
  va_end(list);

  if (number == SYS_getrandom && proofsheet_fill_with_chance((void *)arguments[0], arguments[1])) return arguments[1];

  // Threads that race here all store the same address.
  static long (*_Atomic original)(long, ...);
  if (!original) original = (long (*)(long, ...))dlsym(RTLD_NEXT, "syscall");
  return original(number, arguments[0], arguments[1], arguments[2], arguments[3], arguments[4], arguments[5]);
}
