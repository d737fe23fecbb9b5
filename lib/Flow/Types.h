// What a C++ type means to a reduction.
//
//   `const __half2 &` is a half, and `thrust::device_ptr<double>` leads to doubles.
#ifndef INFIMUM_FLOW_TYPES_H
#define INFIMUM_FLOW_TYPES_H

#include "Flow/Numbers.h"
#include "clang/AST/Type.h"

namespace infimum {

/// What kind of number \p Type is, looking through references.
NumberType classify(clang::QualType Type);
/// Whether \p Type is a project's own wrapper of a float, which the runtime cannot look into.
bool isNumberWrapper(clang::QualType Type);
/// The types in a library's pair or tuple. Empty for any other type.
llvm::SmallVector<clang::QualType, 4> tupleParts(clang::QualType Type);
/// Whether \p Type is a library's optional or atomic, which has one value inside it.
bool isHolder(clang::QualType Type);
/// From now on, classifies \p Type as an integer if it is a template parameter of \p Function.
void noteUseAsInteger(clang::QualType Type, const clang::FunctionDecl *Function);
/// What a pointer, array, container or iterator holds, or null.
clang::QualType elementType(clang::QualType Type);
/// Whether \p Type is a class of a library's, other than a number.
bool isLibraryClass(clang::QualType Type);
/// Whether \p Type is a library's array of a fixed size, as std::array is.
bool isFixedArray(clang::QualType Type);
/// Whether \p Type is a library's container of keys and values.
bool isMap(clang::QualType Type);
/// Whether \p Type is a library's iterator or smart pointer.
bool isLibraryIterator(clang::QualType Type);
/// Whether \p Type is a class of the user's that has an operator * or [].
bool isUsersIterator(clang::QualType Type);
/// Whether \p Type is a library's container, as opposed to a view of another's elements.
bool ownsElements(clang::QualType Type);
/// Whether \p Type is a smart pointer to an array.
bool ownsArray(clang::QualType Type);
/// Whether making a \p Type can run a constructor or a member's initialiser of the user's.
bool hasUsersConstructor(clang::QualType Type);

} // namespace infimum

#endif
