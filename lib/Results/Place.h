// Where something is in a user's file, as plain data.
#ifndef INFIMUM_RESULTS_PLACE_H
#define INFIMUM_RESULTS_PLACE_H

#include <compare>
#include <string>

namespace infimum {

/// A range of bytes in a user's file.
struct Place {
  std::string File; ///< The real, absolute path.
  unsigned Offset = 0;
  unsigned Length = 0;
  unsigned Line = 0;
  unsigned Column = 0; ///< In bytes, from 1, not counting a byte-order mark.
  auto operator<=>(const Place &) const = default;
};

/// A remark about a place.
struct Note {
  Place At;
  std::string Message;
  auto operator<=>(const Note &) const = default;
};

/// "pool.cu:12", for the text of a reason.
std::string describePlace(const Place &At);
/// " at pool.cu:12", or empty if \p At is in none of the user's files.
std::string atPlace(const Place &At);

} // namespace infimum

#endif
