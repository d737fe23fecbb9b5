// Gives the file that is to replace another all that the other has, apart from its text.
#ifndef INFIMUM_TOOL_ATTRIBUTES_H
#define INFIMUM_TOOL_ATTRIBUTES_H

#include <string>
#include <vector>

namespace infimum {

/// Copies the owner, group, mode and extended attributes of the file at \p Path, if there is one,
/// to the open file \p Descriptor. Returns what a replacement would lose all the same, as in "its
/// owner".
std::vector<std::string> copyAttributes(const std::string &Path, int Descriptor);

} // namespace infimum

#endif
