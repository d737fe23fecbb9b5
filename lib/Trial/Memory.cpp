#include "Trial/Memory.h"
#include "Trial/Program.h"

namespace infimum::trial {

static constexpr std::int64_t NoEnd = ZeroOffset - 1;

Memory::Object &Memory::newObject() {
  std::uint64_t Number = Objects.size();
  // Waiting before a number is used again lets a dangling pointer show.
  if (constexpr size_t Quarantine = 4096; Unused.size() > Quarantine) {
    Number = Unused.back();
    Unused.pop_back();
    Objects[Number] = Object();
  } else {
    Objects.emplace_back();
  }
  Objects[Number].Address = Number << 32 | ZeroOffset;
  return Objects[Number];
}

std::uint64_t Memory::allocate(std::uint64_t Bytes, bool OnHeap) {
  Object &Made = newObject();
  Made.End = std::min<std::uint64_t>(Bytes, NoEnd);
  Made.IsOnHeap = OnHeap;
  return Made.Address;
}

void Memory::release(std::uint64_t Address) {
  std::uint64_t Number = Address >> 32;
  if (Number == 0 || Number >= Objects.size() || !Objects[Number].Address ||
      !Objects[Number].Seen.Name.empty())
    return;
  Pages -= Objects[Number].Pages.size();
  Objects[Number] = Object();
  Unused.push_back(Number);
}

std::uint64_t Memory::makeInput(const std::string &Name, const Shape *Element, bool IsArray) {
  if (Inputs && IsArray && Element && Inputs->StartOf.contains(Name)) {
    const std::string &First = Inputs->StartOf.at(Name);
    Datum Length{Name, Name, 0, Scalar::integer(32), {static_cast<std::uint64_t>(Inputs->Size)}};
    Length.Text = First + " + ";
    Lengths[Name] = Length;
    return advance(makeInput(First, Element, IsArray), Inputs->Size * Element->Size);
  }
  // A vector and its elements go by one name.
  std::uint64_t &Address = InputsByName[IsArray ? Name + "[]" : Name];
  if (Address)
    return Address;
  Object &Made = newObject();
  Made.Initial = Content::Input;
  Made.Begin = -NoEnd;
  Made.End = NoEnd;
  Made.Element = Element;
  bool IsKnown = Element && Element->Size > 0;
  Made.Seen = {Name, IsKnown ? Element->Spelling : "", IsKnown ? Element->Size : 0, IsArray};
  return Address = Made.Address;
}

std::uint64_t Memory::makeResult(const Shape *Element, bool IsArray) {
  Object &Made = Objects[makeInput("<result>", Element, IsArray) >> 32];
  Made.Initial = Content::Undefined;
  Made.IsResult = true;
  return Made.Address;
}

std::string Memory::nameOfUnchangedInput(std::uint64_t Address) const {
  if (Address >> 32 >= Objects.size() || offsetOf(Address) != 0)
    return "";
  const Object &Found = Objects[Address >> 32];
  for (const std::unique_ptr<Page> &Held : llvm::make_second_range(Found.Pages))
    if (llvm::any_of(*Held, std::mem_fn(&Byte::IsWritten)))
      return "";
  return Found.Initial == Content::Input ? Found.Seen.Name : "";
}

Memory::Object *Memory::global(unsigned Number) {
  if (auto Known = Globals.find(Number); Known != Globals.end())
    return &Known->second;
  const Symbol *Variable = Whole.symbol(Number);
  if (!Variable || !Variable->IsVariable)
    return nullptr;
  if (!Variable->Problem.empty())
    State.stop(Ending::Unsupported, Variable->Problem);
  Object &Made = Globals[Number];
  Made.Address = addressOfSymbol(Number);
  Made.End = Variable->Size ? std::min(Variable->Size, NoEnd) : NoEnd;
  if (Variable->Kept == Storage::Shared) {
    Shared.push_back(Number);
    UsedDynamicShared |= Variable->Size == 0;
    return &Made;
  }
  bool IsInput = Inputs && Variable->Kept == Storage::Unset;
  Made.Initial = IsInput ? Content::Input : Content::Zero;
  Made.IsConstant = Variable->Kept == Storage::Constant;
  Made.Element = Variable->Of;
  Made.IsGlobal = true;
  if (!Variable->SourceName.empty())
    Made.Seen.Name = Variable->SourceName;
  else if (IsInput)
    Made.Initial = Content::Zero;
  if (!Inputs && Variable->IsExternal && !Variable->SourceName.empty())
    State.stop(Ending::Unsupported, "another file defines '" + Variable->SourceName + "'");
  State.spend(Variable->Image.size());
  for (const auto &[Where, Value] : Variable->Image) {
    write(Made, Where.Offset, Where.Type, Value);
    for (unsigned Index = 0; Index < Where.Type.bytes(); ++Index) {
      Byte &Initial = byteAt(Made, Where.Offset + Index);
      Initial.IsWritten = false;
      Initial.Writer = 0;
    }
  }
  return &Made;
}

void Memory::clearShared() {
  for (unsigned Number : std::exchange(Shared, {})) {
    Pages -= Globals[Number].Pages.size();
    Globals.erase(Number);
  }
}

Memory::Object *Memory::find(Word Address, std::uint64_t Bytes, bool ToWrite) {
  if (Address.Undefined) {
    State.stop(Ending::Undefined, "an address depends on memory that was never set");
    return nullptr;
  }
  std::uint64_t Number = Address.Bits >> 32;
  Object *Found = Number < Objects.size() ? &Objects[Number] : global(symbolAt(Address.Bits));
  std::int64_t Offset = offsetOf(Address.Bits);
  if (!Found || !Found->Address || (ToWrite && Found->IsConstant)) {
    State.stop(Ending::BadAccess, "it uses a pointer that leads nowhere");
  } else if (Offset < Found->Begin || Offset > Found->End ||
             Bytes > static_cast<std::uint64_t>(Found->End - Offset)) {
    State.stop(Ending::BadAccess, "it goes past the end of an array");
  } else {
    Found->Seen.Begin = std::min(Found->Seen.Begin, Offset);
    Found->Seen.End = std::max<std::int64_t>(Found->Seen.End, Offset + Bytes);
  }
  return State.isRunning() ? Found : nullptr;
}

Memory::Byte &Memory::byteAt(Object &Within, std::int64_t Offset) {
  std::int64_t Start = Offset & -PageSize;
  std::unique_ptr<Page> &Held = Within.Pages[Start];
  if (!Held) {
    Held = std::make_unique<Page>();
    for (auto [Index, Each] : llvm::enumerate(*Held)) {
      Each.Undefined = Within.Initial == Content::Undefined ? 0xff : 0;
      Each.Origin = Within.Initial == Content::Input ? Within.Address + Start + Index : 0;
    }
    if (constexpr std::int64_t MostPages = 1 << 20; ++Pages > MostPages)
      State.stop(Ending::OverBudget, "it uses too much memory");
  }
  return (*Held)[Offset - Start];
}

bool Memory::isContested(const Object &Within, const Byte &Used) const {
  return Used.Writer && Used.Writer >= FirstTurn && Used.Writer < Turn && !IsAtomic &&
         !Within.Seen.Name.empty();
}

Word Memory::read(Object &From, std::int64_t Offset, Scalar Type) {
  Word Value;
  Byte *Each = nullptr;
  for (unsigned Index = 0; Index < Type.bytes(); ++Index) {
    Each = Each && (Offset + Index) % PageSize ? Each + 1 : &byteAt(From, Offset + Index);
    SawRace |= isContested(From, *Each);
    if (Each->Origin)
      makeUp(*Each, Type, Index);
    Value.Bits |= std::uint64_t{Each->Value} << 8 * Index;
    Value.Undefined |= std::uint64_t{Each->Undefined} << 8 * Index;
  }
  return {Value.Bits & Type.mask(), Value.Undefined & Type.mask()};
}

void Memory::write(Object &To, std::int64_t Offset, Scalar Type, Word Value) {
  Byte *Each = nullptr;
  for (unsigned Index = 0; Index < Type.bytes(); ++Index) {
    Each = Each && (Offset + Index) % PageSize ? Each + 1 : &byteAt(To, Offset + Index);
    const auto Stored = static_cast<std::uint8_t>(Value.Bits >> 8 * Index);
    SawRace |= isContested(To, *Each) && Each->Value != Stored;
    *Each = {0,      Index ? Scalar() : Type,
             Stored, static_cast<std::uint8_t>(Value.Undefined >> 8 * Index),
             true,   IsAtomic ? std::uint16_t{} : Turn};
  }
}

Word Memory::load(Word Address, Scalar Type) {
  Object *From = find(Address, Type.bytes(), /*ToWrite=*/false);
  return From ? read(*From, offsetOf(Address.Bits), Type) : Word::undefined(Type);
}

void Memory::store(Word Address, Scalar Type, Word Value) {
  if (Object *To = find(Address, Type.bytes(), /*ToWrite=*/true))
    write(*To, offsetOf(Address.Bits), Type, Value);
}

void Memory::copy(Word To, Word From, std::uint64_t Bytes) {
  Object *Source = Bytes ? find(From, Bytes, /*ToWrite=*/false) : nullptr;
  Object *Target = Source ? find(To, Bytes, /*ToWrite=*/true) : nullptr;
  if (!Target || !State.spend(Bytes / 4))
    return;
  // The two may overlap.
  for (std::uint64_t Done = 0; Done < Bytes && State.isRunning(); ++Done) {
    std::int64_t Index = To.Bits <= From.Bits ? Done : Bytes - 1 - Done;
    Byte Moved = byteAt(*Source, offsetOf(From.Bits) + Index);
    Moved.IsWritten = true;
    byteAt(*Target, offsetOf(To.Bits) + Index) = Moved;
  }
}

void Memory::fill(Word To, Word Value, std::uint64_t Bytes) {
  Object *Target = Bytes ? find(To, Bytes, /*ToWrite=*/true) : nullptr;
  if (!Target || !State.spend(Bytes / 4))
    return;
  for (std::uint64_t Index = 0; Index < Bytes && State.isRunning(); ++Index)
    byteAt(*Target, offsetOf(To.Bits) + Index) = {0, Scalar(),
                                                  static_cast<std::uint8_t>(Value.Bits),
                                                  static_cast<std::uint8_t>(Value.Undefined), true};
}

std::string Memory::text(Word Address) {
  std::string Text;
  // Text that is input would be made up, and have no end.
  Object *From = find(Address, 1, /*ToWrite=*/false);
  if (!From || From->Initial == Content::Input)
    return Text;
  while (State.spend(1))
    if (Word Next = load({advance(Address.Bits, Text.size())}, Scalar::integer(8));
        Next.Bits && !Next.Undefined)
      Text += static_cast<char>(Next.Bits);
    else
      break;
  return Text;
}

void Memory::setCoordinates(unsigned Symbol, const std::array<unsigned, 3> &Values) {
  Object &Variable = Globals[Symbol];
  Variable.Address = addressOfSymbol(Symbol);
  Variable.End = sizeof Values;
  for (auto [Axis, Value] : llvm::enumerate(Values))
    write(Variable, Axis * sizeof Value, Scalar::integer(32), {Value});
}

std::int64_t Memory::bytesRead(unsigned Symbol) {
  auto Found = Globals.find(Symbol);
  return Found == Globals.end() ? 0 : Found->second.Seen.End;
}

} // namespace infimum::trial
