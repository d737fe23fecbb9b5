// The stored form of places, for the codec. Shards outlive a release: keep each name.
#ifndef INFIMUM_RESULTS_PLACEFIELDS_H
#define INFIMUM_RESULTS_PLACEFIELDS_H

#include "Results/Finding.h"

namespace infimum {

void describe(Place &At, auto &&Field) {
  Field("file", At.File);
  if (At.File.empty())
    return;
  Field("offset", At.Offset);
  Field("length", At.Length);
  Field("line", At.Line);
  Field("column", At.Column);
}

void describe(Note &Remark, auto &&Field) {
  Field("at", Remark.At);
  Field("message", Remark.Message);
}

} // namespace infimum

#endif
