// The ArgMin and ArgMax drop-ins.

// RUN: %build %s -o %t
// RUN: %if gpu %{ %t | FileCheck %s %}

// CHECK: ArgMax: {{[1-9][0-9]*}} checked, 0 wrong
// CHECK: ArgMinNumber: {{[1-9][0-9]*}} checked, 0 wrong
// CHECK: overloads: {{[1-9][0-9]*}} checked, 0 wrong

#include "reference.h"

#include <infimum/cub.h>

using Whole = infimum::DeviceReduce;
using Segmented = infimum::DeviceSegmentedReduce;
template <class T> using Pair = cub::KeyValuePair<int, T>;

#define CALLER(function)                                                                           \
  [](auto... args) {                                                                               \
    with_scratch(                                                                                  \
        [&](void *scratch, std::size_t &bytes) { return function(scratch, bytes, args...); });     \
  }

template <class T, class CallWhole, class CallSegmented>
void check(const char *name, Rule reference, CallWhole whole, CallSegmented segmented) {
  for (int flavour = 0; flavour < flavours; ++flavour)
    for (const int size : {0, 1, 33, 5000, 100'001}) {
      const std::vector<T> host = sample<T>(size + 3, flavour, size);
      std::vector<double> values;
      for (int i = 0; i < size; ++i)
        values.push_back(wide(host[i + 3]));
      const int index = size == 0 ? 1 : reference.find(values);
      const double value = size == 0 ? reference.identity() : values[index];

      const Buffer<T> in(host);
      const Buffer<int> offsets{0, 3, size + 3};
      const Buffer<Pair<T>> out(3);
      segmented(in.get(), out.get(), 2, offsets.get(), offsets.get() + 1);
      whole(in.get() + 3, out.get() + 2, size);
      for (const int i : {1, 2}) {
        tally.expect("index", out.read()[i].key, index);
        tally.expect("value", wide(out.read()[i].value), value);
      }
    }
  tally.report(name);
}

void check_overloads() {
  const Buffer<double> in{NAN, -HUGE_VAL, 4, NAN}, value(1);
  const Buffer<long> index(1);
  CALLER(Whole::ArgMaxNumber)(in.get(), value.get(), index.get(), 2);
  tally.expect("index apart", index.read()[0], 1);
  tally.expect("value apart", value.read()[0], -HUGE_VAL);

  const Buffer<int> ints{7, -4, 9}, offsets{0, 3};
  const Buffer<Pair<int>> int_out(1);
  CALLER(Segmented::ArgMin)(ints.get(), int_out.get(), 1, offsets.get(), offsets.get() + 1);
  tally.expect("integers", int_out.read()[0].key, 1);

#if CUB_VERSION >= 300200
  const Buffer<Pair<double>> out(2);
  CALLER(Segmented::ArgMin)(in.get(), out.get(), 2, 2);
  tally.expect("even segments", out.read()[0].key * 10 + out.read()[1].key, 1);
  must(Whole::ArgMaxNumber(in.get(), value.get(), index.get(), 4));
  tally.expect("environment", index.read()[0], 2);
#endif
  tally.report("overloads");
}

int main() {
  check<float>("ArgMax", rule(0), CALLER(Whole::ArgMax), CALLER(Segmented::ArgMax));
  check<__half>("ArgMinNumber", rule(3), CALLER(Whole::ArgMinNumber),
                CALLER(Segmented::ArgMinNumber));
  check_overloads();
}
