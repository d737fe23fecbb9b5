// The little of the C library that programs use around their kernels.
#pragma once

namespace __infimum {

// glibc's generator, so that a program's data are those of a real run.
struct generator {
  unsigned history[31];
  int oldest;
  bool is_seeded;

  __host__ __device__ void seed(unsigned value) {
    long long word = value ? int(value) : 1;
    for (int i = 0; i < 31; ++i) {
      history[i] = word;
      word = (word * 16807 % __INT_MAX__ + __INT_MAX__) % __INT_MAX__;
    }
    oldest = 3;
    is_seeded = true;
    for (int i = 0; i < 310; ++i)
      next();
  }
  __host__ __device__ int next() {
    if (!is_seeded)
      seed(1);
    const unsigned word = history[oldest] += history[(oldest + 28) % 31];
    oldest = (oldest + 1) % 31;
    return word >> 1;
  }
  static __host__ __device__ generator &shared() {
    static generator only = {};
    return only;
  }
};

inline __host__ __device__ int compare_text(const char *a, const char *b, __SIZE_TYPE__ limit) {
  for (; limit && *a == *b && *a; --limit)
    ++a, ++b;
  return limit ? static_cast<unsigned char>(*a) - static_cast<unsigned char>(*b) : 0;
}

inline __host__ __device__ long read_integer(const char *text) {
  while (*text == ' ' || (*text >= '\t' && *text <= '\r'))
    ++text;
  const bool negative = *text == '-';
  unsigned long value = 0;
  for (text += negative || *text == '+'; *text >= '0' && *text <= '9'; ++text)
    value = value * 10 + (*text - '0');
  return negative ? -value : value;
}

} // namespace __infimum

__INFIMUM_FOR(int, rand)() { return __infimum::generator::shared().next(); }
__INFIMUM_FOR(long, random)() { return __infimum::generator::shared().next(); }
__INFIMUM_FOR(void, srand)(unsigned seed) { __infimum::generator::shared().seed(seed); }
__INFIMUM_FOR(void, srandom)(unsigned seed) { __infimum::generator::shared().seed(seed); }

__INFIMUM_FOR(int, abs)(int x) { return x < 0 ? 0U - x : x; }
__INFIMUM_FOR(long, labs)(long x) { return x < 0 ? 0UL - x : x; }
__INFIMUM_FOR(long long, llabs)(long long x) { return x < 0 ? 0ULL - x : x; }
__INFIMUM_FOR(int, atoi)(const char *text) { return __infimum::read_integer(text); }
__INFIMUM_FOR(long, atol)(const char *text) { return __infimum::read_integer(text); }
__INFIMUM_FOR(long long, atoll)(const char *text) { return __infimum::read_integer(text); }

__INFIMUM_FOR(__SIZE_TYPE__, strlen)(const char *text) {
  __SIZE_TYPE__ length = 0;
  while (text[length])
    ++length;
  return length;
}
__INFIMUM_FOR(char *, strcpy)(char *to, const char *from) {
  __builtin_memcpy(to, from, __infimum_for_strlen(from) + 1);
  return to;
}
__INFIMUM_FOR(int, strcmp)(const char *a, const char *b) {
  return __infimum::compare_text(a, b, __SIZE_MAX__);
}
__INFIMUM_FOR(int, strncmp)(const char *a, const char *b, __SIZE_TYPE__ limit) {
  return __infimum::compare_text(a, b, limit);
}
__INFIMUM_FOR(int, memcmp)(const unsigned char *a, const unsigned char *b, __SIZE_TYPE__ bytes) {
  for (; bytes; --bytes, ++a, ++b)
    if (*a != *b)
      return *a - *b;
  return 0;
}

// A trial has no environment and no buffers, and its clocks stand still.
__INFIMUM_FOR(char *, getenv)(const char *) { return nullptr; }
__INFIMUM_FOR(int, fflush)(void *) { return 0; }
__INFIMUM_FOR(long, clock)() { return 1; }
__INFIMUM_FOR(long, time)(long *now) { return now ? *now = 1 : 1; }
__INFIMUM_FOR(int, gettimeofday)(long *now, void *) { return now[0] = 1, now[1] = 0; }
__INFIMUM_FOR(int, clock_gettime)(int, long *now) { return now[0] = 1, now[1] = 0; }
__INFIMUM_FOR(double, omp_get_wtime)() { return 1; }
__INFIMUM_FOR(long, _ZNSt6chrono3_V212steady_clock3nowEv)() { return 1; }
__INFIMUM_FOR(long, _ZNSt6chrono3_V212system_clock3nowEv)() { return 1; }
