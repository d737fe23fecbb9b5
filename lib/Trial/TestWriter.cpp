#include "Trial/TestWriter.h"
#include "Model/Leads.h"
#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace infimum::trial {

static std::string literal(const Datum &Number) {
  std::string Text = numberText(Number);
  if (!Number.Type.isFloat())
    return Text;
  if (!std::isfinite(Number.number()))
    return Text == "nan" ? "NAN" : Text == "inf" ? "INFINITY" : "-INFINITY";
  return Text + (Text.find_first_of(".e") == std::string::npos ? ".0" : "") +
         (Number.Type == DoubleType ? "" : "f");
}

namespace {

// The names in the test are long ones, so that they clash with no parameter of the user's.
class TestWriter {
public:
  TestWriter(const Pair &Runs, const Difference &Change, bool IsHip)
      : Runs(Runs), Change(Change), Start(Runs.Start), Api(IsHip ? "hip" : "cuda"),
        NeedsGpu(Start.IsOnDevice || Runs.Old.Seen->UsesDevice || Runs.After.UsesDevice) {
    for (const Buffer &Each : concat<const Buffer>(Runs.Old.Seen->Buffers, Runs.After.Buffers)) {
      Buffer &Joined = Buffers.insert({Each.Name, Each}).first->second;
      Joined.Begin = std::min(Joined.Begin, Each.Begin);
      Joined.End = std::max(Joined.End, Each.End);
    }
  }

  std::string obstacle() const {
    if (Start.Function->isMain())
      return "the program's own main() shows it";
    if (Runs.Old.Seen->HasRace || Runs.After.HasRace)
      return "on the input that was found, threads race for the same memory";
    if (any_of(make_second_range(Runs.Old.Inputs.Integers), std::mem_fn(&IntegerRule::IsAddress)))
      return "it takes an address as an integer";
    if (any_of(make_first_range(Runs.Old.Inputs.StartOf), [&](StringRef Name) {
          return none_of(Start.How.Parameters,
                         [&](const Passing &Own) { return Own.Name == Name; });
        }))
      return "it takes a range of iterators";
    if (Runs.After.UsesAccessor)
      return "its input comes from a function that another file defines";
    if (!Runs.Old.Seen->Scratch.empty() && !scratchParameter())
      return "it takes scratch memory for a library, and no size follows that";
    const Datum *Output = Change.After;
    if (!Output || Output->Via == Route::Print || Output->Via == Route::ExitStatus ||
        !Output->Text.empty())
      return "what changes is not a number that the function stores or returns";
    if (Start.Function->getAccess() == clang::AS_private ||
        Start.Function->getAccess() == clang::AS_protected || Output->IsPrivate ||
        any_of(Runs.inputs(), [](const Datum *Each) { return Each->IsPrivate; }))
      return "it takes private members";
    for (const Datum *Each : concat<const Datum *const>(Runs.inputs(), ArrayRef(Output)))
      if (Each->IsGlobal && NeedsGpu)
        return "it takes the global variable '" + Each->Name + "'";
    return "";
  }

  std::string text() {
    for (ArrayRef<Passing> Rest = Start.How.Parameters; !Rest.empty();)
      if (const Passing &Next = Rest.consume_front(); &Next == scratchParameter())
        declareScratch(Next, Rest.consume_front());
      else
        declare(Next);
    for (const Buffer &Each : make_second_range(Buffers))
      if (none_of(Start.How.Parameters, [&](const Passing &Own) { return Own.Name == Each.Name; }))
        attach(Each);
    for (const Datum *Each : Runs.inputs())
      if (!Declared.contains(Each->Name) && !StringRef(Each->Name).ends_with(".size()"))
        line("set_input(&{0}, {1});", Each->Name, literal(*Each));
    call();
    StringRef Output = Change.After->Name;
    bool IsResult = Output.consume_front("<result>");
    line("const double test_got = {0}({1}{2}), test_wants = {3};",
         Change.After->Type.isFloat() && Change.After->Type != DoubleType ? "float" : "double",
         !IsResult                       ? ""
         : isMany() || !Start.IsOnDevice ? "test_result"
                                         : "test_result[0]",
         Output, literal(*Change.After));
    line(R"(std::printf("got %.9g, should be %.9g\n", test_got, test_wants);)");
    line("return {0} ? 0 : 1;", test());
    return "namespace infimum_repro {\n\n" + helpers() + Kernel + "int run() {\n" + Body +
           "}\n\n} // namespace infimum_repro\n\nint main() { return infimum_repro::run(); }\n";
  }

private:
  template <class... Values> void line(const char *Format, Values &&...Each) {
    Body += "  " + formatv(Format, std::forward<Values>(Each)...).str() + "\n";
  }

  bool isMany() const { return !Start.IsKernel && Runs.Old.Inputs.Threads > 1; }
  std::int64_t threads() const {
    return std::int64_t{Runs.Old.Inputs.Threads} * Runs.Old.Inputs.Rows;
  }

  std::string allocation(const Buffer &Memory, std::int64_t Least = 1) const {
    std::int64_t Size = std::max<std::int64_t>(Memory.ElementSize, 1);
    std::int64_t Before = divideCeil(-Memory.Begin, Size);
    std::int64_t Count = std::max<std::int64_t>(divideCeil(Memory.End, Size), Least);
    return formatv("make_zeros<{0}>({1}){2}", Memory.Element.empty() ? "char" : Memory.Element,
                   Before + Count, Before ? " + " + itostr(Before) : "");
  }

  const Datum *inputNamed(const Twine &Name) const {
    for (const Datum *Each : Runs.inputs())
      if (Each->Name == Name.str())
        return Each;
    return nullptr;
  }

  std::string sizeOf(StringRef Vector) const {
    const Datum *Size = inputNamed(Vector + ".size()");
    return Size ? numberText(*Size) : "0";
  }

  // A library's scratch memory comes with its size: `void *scratch, size_t bytes`.
  const Passing *scratchParameter() const {
    const ArrayRef<Passing> All = Start.How.Parameters;
    const auto *Found = std::ranges::adjacent_find(All, [&](const auto &Memory, const auto &Size) {
      return Memory.Name == Runs.Old.Seen->Scratch && Memory.Of->Kind == ShapeKind::Pointer &&
             Size.Of->Spelling == "unsigned long";
    });
    return Found == All.end() ? nullptr : Found;
  }

  // The real library needs more room than the trial did.
  void declareScratch(const Passing &Memory, const Passing &Size) {
    line("std::size_t {0} = 1 << 20;", Size.Name);
    line("auto {0} = ({1})make_zeros<char>({2});", Memory.Name, Memory.Of->Spelling, Size.Name);
    Declared.insert(Size.Name);
    append_values(Arguments, Memory.Name, Size.Name);
  }

  void declare(const Passing &Parameter) {
    const Shape &Type = *Parameter.Of;
    const Shape &Object = Type.Kind == ShapeKind::Reference ? *Type.Inner : Type;
    const Buffer Memory = Buffers.lookup(Parameter.Name);
    bool IsOwn = isMany() && differsByThread(Parameter);
    const Datum *Value = inputNamed(Parameter.Name);
    std::string Passed = Parameter.Name;
    if (Type.Kind == ShapeKind::Pointer && Value) {
      line("auto *{0} = {1};", Passed, literal(*Value));
      Declared.insert(Passed);
    } else if (Type.Kind == ShapeKind::Pointer && Memory.End == Memory.Begin &&
               Memory.Element.empty()) {
      line("std::nullptr_t {0} = nullptr;", Passed);
    } else if (Type.Kind == ShapeKind::Pointer || IsOwn) {
      line("auto *{0} = {1};", Passed, allocation(Memory, IsOwn ? threads() : 1));
    } else if (Object.Kind == ShapeKind::Vector) {
      line("{0} {1}({2});", Object.Spelling, Passed, sizeOf(Passed));
    } else if (Type.Kind == ShapeKind::Number) {
      line(Type.Choices.empty() && Type.Size > 2 ? "{1} {0} = {2};"
                                                 : "auto {0} = static_cast<{1}>({2});",
           Passed, Type.Spelling, Value ? literal(*Value) : "0");
      Declared.insert(Passed);
    } else {
      line("auto &{0} = *make_zeros<{1}>(1);", Passed, Object.Spelling);
    }
    Arguments.push_back(IsOwn ? Passed + "[test_thread]" : Passed);
    bool IsObject = Type.Kind != ShapeKind::Pointer && Type.Kind != ShapeKind::Number && !IsOwn;
    Captures.push_back(IsObject ? Passed + "_address = &" + Passed : Passed);
    if (IsObject)
      DeviceArguments.push_back("(*" + Passed + "_address)");
    else
      DeviceArguments.push_back(Arguments.back());
  }

  // Memory that a member of an argument leads to.
  void attach(const Buffer &Memory) {
    if (Memory.IsVector)
      line("{0}.resize({1});", Memory.Name, sizeOf(Memory.Name));
    else
      line("set_input(&{0}, {1});", Memory.Name, allocation(Memory));
  }

  std::string callText(ArrayRef<std::string> Given, StringRef Launch = "") const {
    const auto *Method = dyn_cast<clang::CXXMethodDecl>(Start.Function);
    std::string Object = Method && Method->isInstance() ? Given.consume_front() + "." : "::";
    return Object + instanceName(Start.Function) + Launch.str() + "(" + join(Given, ", ") + ")";
  }

  void call() {
    const Shape &Returned = *Start.How.Result.Of;
    std::string Launch = launchText(Runs.Old.Inputs, Runs.After.UsesDynamicShared ? ", 32768" : "");
    bool Returns = Change.After->Via == Route::Result;
    if (Start.IsKernel || !Start.IsOnDevice) {
      line("{0}{1};", Returns ? "auto test_result = " : "",
           callText(Arguments, Start.IsKernel ? Launch : ""));
    } else {
      Kernel = "template <class Call> __global__ void on_device(Call call) {\n"
               "  call(threadIdx.y * blockDim.x + threadIdx.x);\n}\n\n";
      if (Returns) {
        line("auto *test_result = make_zeros<{0}>({1});", Returned.Spelling, threads());
        Captures.emplace_back("test_result");
      }
      line("on_device{0}([{1}] __device__(int test_thread) {{", Launch, join(Captures, ", "));
      line("  {0}{1};", Returns ? "test_result[test_thread] = " : "", callText(DeviceArguments));
      line("});");
    }
    if (NeedsGpu)
      line("exit_on_error({0}GetLastError());\n  exit_on_error({0}DeviceSynchronize());", Api);
  }

  std::string test() const {
    double Right = Change.After->number();
    if (!Change.After->Type.isFloat() || std::isinf(Right))
      return "test_got == test_wants";
    if (std::isnan(Right))
      return "test_got != test_got";
    if (Right == 0 && Change.Before && Change.Before->number() == 0)
      return "test_got == 0 && std::signbit(test_got) == std::signbit(test_wants)";
    // A GPU may round differently on the way.
    double Gap = Change.Before ? std::fabs(Change.Before->number() - Right) / 2 : 1;
    return formatv("std::fabs(test_got - test_wants) <= {0:e1}",
                   std::fmin(Gap, std::fabs(Right) / 100 + 1e-6));
  }

  std::string helpers() const {
    std::string Text;
    if (NeedsGpu)
      Text = formatv("void exit_on_error({0}Error_t status) {{\n"
                     "  if (status != {0}Success) {{\n"
                     "    std::puts({0}GetErrorString(status));\n"
                     "    std::exit(2);\n  }\n}\n\n"
                     "template <class T> T *make_zeros(std::size_t count) {{\n"
                     "  void *memory = nullptr;\n"
                     "  exit_on_error({0}MallocManaged(&memory, count * sizeof(T)));\n"
                     "  return static_cast<T *>(std::memset(memory, 0, count * sizeof(T)));\n}\n\n",
                     Api);
    else if (StringRef(Body).contains("make_zeros<"))
      Text = "template <class T> T *make_zeros(std::size_t count) {\n"
             "  return static_cast<T *>(std::calloc(count, sizeof(T)));\n}\n\n";
    // A reference to a packed member would be one to a copy.
    if (StringRef(Body).contains(" set_input("))
      Text += "template <class T, class Value> void set_input(const T *place, Value value) {\n"
              "  *const_cast<T *>(place) = (T)value;\n}\n\n";
    return Text;
  }

  const Pair &Runs;
  const Difference &Change;
  const Root &Start;
  StringRef Api;
  bool NeedsGpu;
  MapVector<StringRef, Buffer> Buffers;
  std::set<std::string> Declared; ///< The inputs that their declaration has set.
  std::vector<std::string> Arguments, DeviceArguments, Captures;
  std::string Kernel, Body;
};

} // namespace

TestBody writeTest(const Pair &Runs, const Difference &Change, bool IsHip) {
  TestWriter Writer(Runs, Change, IsHip);
  std::string Obstacle = Writer.obstacle();
  return {"", Obstacle.empty() ? Writer.text() : "", Obstacle};
}

} // namespace infimum::trial
