#include "Explain.h"
#include "Results/Finding.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>

using namespace llvm;

namespace infimum {

Expected<std::string> explain(StringRef Name) {
  if (Name.empty()) {
    std::string List;
    for (const CheckInfo &Info : allChecks())
      List += formatv("{0,-18} {1}\n", Info.Name, Info.Summary);
    return List;
  }
  const std::map<StringRef, StringRef> Pages = {
#include "CheckPages.inc"
  };
  Name.consume_front("infimum-");
  if (auto Page = Pages.find(Name); Page != Pages.end())
    return Page->second.str();
  return createStringError("unknown check '" + Name + "'; 'infimum explain' lists them");
}

std::string describeCheck(StringRef Name) {
  const std::string Page = cantFail(explain(Name));
  return join(split(StringRef(Page).split("\n\n").second.split("\n\n").first, '\n'), " ");
}

} // namespace infimum
