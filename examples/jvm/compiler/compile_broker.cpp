// The queue of methods to compile, and the thread that works it off.
//
// Code is never taken away from a frame. New code only takes the old one's place for the calls to come.

#include "compiler/compile_broker.hpp"

#include <algorithm>
#include <condition_variable>
#include <cstdio>
#include <list>
#include <minispot/java_services.hpp>
#include <minispot/threads.hpp>

#include "compiler/compiled_runtime.hpp"
#include "compiler/flow_analysis.hpp"
#include "runtime/arguments.hpp"

namespace jvm {
namespace {

using compiler::stubs;

struct CompileTask {
  Method& method;
  Instruction* loop;
  minispot::Global mirror{method.holder->mirror};  // It keeps the class loaded.
};

// The lock is never held across a collection point.
struct CompileQueue {
  std::mutex lock;
  std::condition_variable changed;
  std::list<CompileTask> tasks;  // The first may be in hand.
  std::optional<minispot::ManagedThread> thread;
  std::atomic<bool> is_closed = false;
  std::atomic<int> compilations = 0;
  bool waits_for_code = false, compiles_everything = false, prints = false;
};

CompileQueue& compile_queue() {
  static auto& queue = *new CompileQueue;
  return queue;
}

bool is_given_up(const Method& method) {
  return __atomic_load_n(&method.is_left_to_interpreter, __ATOMIC_RELAXED);
}

void set_calls_until_hot(Method& method, int32_t calls) {
  __atomic_store_n(&method.calls_until_hot, calls, __ATOMIC_RELAXED);
}

// Null if there is none. Its blob is null if the compiler has given up.
CompiledMethod* newest_code(const Method& method, const Instruction* loop) {
  CompiledMethod* code = __atomic_load_n(&method.code->compiled, __ATOMIC_ACQUIRE);
  while (code != nullptr && code->loop != loop) code = code->older;
  return code;
}

// As in java's log: milliseconds, a number, "%" for a loop, "s" if synchronized, "!" if it has handlers, and
// the tier.
void print_compilation(const CompiledMethod& code, int number, const std::string& remark) {
  const Method& method = code.method;
  const std::string loop = code.loop != nullptr ? concat(" @ ", method.code->site_of(code.loop).bci) : "";
  std::printf("%7ld %4d %c%c%c     1       %s::%s%s (%zu bytes)%s\n",
              static_cast<long>(minispot::uptime().count() / 1'000'000), number,
              code.loop != nullptr ? '%' : ' ', method.has(Access::is_synchronized) ? 's' : ' ',
              method.handlers.empty() ? ' ' : '!', method.holder->name().c_str(),
              std::string(method.name).c_str(), loop.c_str(), method.bytecodes.size(), remark.c_str());
  std::fflush(stdout);
}

// The code finds its objects in places of its own class, and so keeps none alive for longer than that lives.
void keep_what_code_needs(compiler::Graph& graph) {
  Klass& holder = *graph.method.holder;
  for (size_t i = 0; i < graph.objects.size(); i++) {
    compiler::Graph::Object& object = graph.objects[i];
    if (object.address == 0 && object.node->is_used)
      object.address = to_slot(holder.new_place(graph.roots[i]).address<Slot>());
  }
  for (const Klass* klass : graph.classes) holder.new_place(klass->mirror);
}

void run_passes(CompiledMethod& code, Instruction* loop) {
  compiler::Graph graph{code.method, loop};
  const minispot::RootRange roots(graph.roots);
  compiler::build_graph(graph);
  compiler::eliminate_dead_code(graph);
  keep_what_code_needs(graph);

  const minispot::BlockingScope leaves_the_heap_alone;
  compiler::allocate_registers(graph);
  compiler::generate_code(graph, code, concat(code.method.holder->name(), "::", code.method.name));
  code.blob->publish();
}

// A thread that waits for code compiles it itself, so several may be here.
void install(std::unique_ptr<CompiledMethod> made) {
  const std::lock_guard locked(compile_queue().lock);
  CompiledMethod* const code = made.release();
  Method& method = code->method;
  code->older = method.code->compiled;
  __atomic_store_n(&method.code->compiled, code, __ATOMIC_RELEASE);
  if (code->loop != nullptr || is_given_up(method)) return;
  __atomic_store_n(&method.code_for_calls,
                   code->blob != nullptr ? code->blob->start() : stubs.call_interpreter, __ATOMIC_RELEASE);
  set_calls_until_hot(method, code->blob != nullptr ? 0 : Method::never_hot);
}

void compile(Method& method, Instruction* loop) {
  CompileQueue& queue = compile_queue();
  const CompiledMethod* const older = newest_code(method, loop);
  std::unique_ptr<CompiledMethod> code(
      new CompiledMethod{method, loop, older != nullptr ? older->version + 1 : 0});
  const int number = ++queue.compilations;
  if (queue.prints) print_compilation(*code, number, "");
  try {
    run_passes(*code, loop);
  } catch (const compiler::Bailout& bailout) {
    if (queue.prints) print_compilation(*code, number, concat("   COMPILE SKIPPED: ", bailout.reason));
    code->blob.reset();
  } catch (const minispot::CodeCacheFullError&) {
    if (queue.is_closed.exchange(true)) return;
    std::fputs(
        "Minispot 64-Bit VM warning: CodeCache is full. Compiler has been disabled.\n"
        "Minispot 64-Bit VM warning: Try increasing the code cache size using -XX:ReservedCodeCacheSize=\n",
        stderr);
    return;
  } catch (const minispot::OutOfMemoryError&) {
    return;  // The method will be found hot again.
  } catch (const std::bad_alloc&) {
    return;
  }
  install(std::move(code));
}

void compiler_thread_loop() {
  CompileQueue& queue = compile_queue();
  for (;;) {
    const CompileTask* task = nullptr;
    {
      const minispot::BlockingScope blocked;
      std::unique_lock locked(queue.lock);
      queue.changed.wait(locked, [&] { return queue.is_closed || !queue.tasks.empty(); });
      if (queue.is_closed) return;
      task = &queue.tasks.front();
    }
    compile(task->method, task->loop);
    std::list<CompileTask> done;
    const std::lock_guard locked(queue.lock);
    done.splice(done.end(), queue.tasks, queue.tasks.begin());
  }
}

// Compiling a method costs as much as interpreting it some thousand times. A program that has only just
// started may be nearly over, so there a method must be found hot again and again.
bool is_put_off(Method& method) {
  constexpr std::chrono::milliseconds youth(250);
  constexpr uint8_t most_times = 32;
  const std::atomic_ref times(method.times_put_off);
  if (times >= most_times || minispot::uptime() > youth) return false;
  times++;
  return true;
}

void request(Method& method, Instruction* loop) {
  CompileQueue& queue = compile_queue();
  if (queue.is_closed) return;
  if (queue.waits_for_code) return compile(method, loop);
  if (is_put_off(method)) return;

  std::list<CompileTask> added;
  added.emplace_back(method, loop);
  const std::lock_guard locked(queue.lock);
  const auto same = std::ranges::find_if(
      queue.tasks, [&](const CompileTask& task) { return &task.method == &method && task.loop == loop; });
  if (same == queue.tasks.end()) {
    queue.tasks.splice(queue.tasks.end(), added);
    queue.changed.notify_one();
  } else if (same != queue.tasks.begin()) {
    queue.tasks.splice(std::next(queue.tasks.begin()), queue.tasks,
                       same);  // It is hot again already, so it is next.
  }
}

// The last of -Xint, -Xmixed and -Xcomp counts.
std::string execution_mode() {
  std::string mode = "-Xmixed";
  for (const std::string& option : arguments().input) {
    if (option == "-Xint" || option == "-Xmixed" || option == "-Xcomp") mode = option;
  }
  const minispot::VMFlags& flags = *arguments().flags;
  return flags.get<bool>("UseCompiler") && flags.get<int>("TieredStopAtLevel") != 0 ? mode : "-Xint";
}

}  // namespace

void CompileBroker::compilation_init() {
  const minispot::BootStep step("CompileBroker::compilation_init");
  const std::string mode = execution_mode();
  if (mode == "-Xint" || !compiler::Offsets::understands_vectors()) return;
  try {
    compiler::generate_stubs();
  } catch (const minispot::CodeCacheFullError& error) {
    std::fprintf(stderr, "Minispot 64-Bit VM warning: Compiler has been disabled: %s\n", error.what());
    return;
  }

  const minispot::VMFlags& flags = *arguments().flags;
  CompileQueue& queue = compile_queue();
  queue.compiles_everything = mode == "-Xcomp";
  queue.waits_for_code = queue.compiles_everything || std::ranges::count(arguments().input, "-Xbatch") > 0 ||
                         !flags.get<bool>("BackgroundCompilation");
  queue.prints = flags.get<bool>("PrintCompilation");

  const double scale =
      queue.compiles_everything ? 0 : std::min(flags.get<double>("CompileThresholdScaling"), 1e6);
  constexpr double usual_calls = 400, usual_rounds = 8000;
  Method::calls_to_get_hot = static_cast<int32_t>(usual_calls * scale);
  Method::first_code_for_calls = stubs.call_interpreter;
  hot_loop_rounds = static_cast<uint16_t>(std::min<double>(usual_rounds * scale, UINT16_MAX));
  is_enabled = true;
  arguments().properties["java.vm.info"] = queue.compiles_everything ? "compiled mode" : "mixed mode";
  queue.thread.emplace(
      compiler_thread_loop,
      minispot::ThreadSettings{.name = "C1 CompilerThread0", .daemon = true, .stack_size = 1 << 20});
}

void CompileBroker::note_new_receiver(Site& site, Ref receiver) {
  // A class that may die before the site's would leave its number behind,
  // and code for it would keep it alive.
  const Klass &klass = klass_of(receiver), &user = *site.method->holder;
  const bool lasts = !klass.can_be_unloaded ||
                     (klass.loader == user.loader && klass.lifetime == Klass::Lifetime::with_loader);
  const uint32_t word = lasts && !klass.is_array() ? class_word_of(receiver) : Site::many_receivers;
  const std::atomic_ref first(site.receivers[0]), second(site.receivers[1]);
  if (first == 0 && word != Site::many_receivers) {
    first = word;
  } else if (first != word && second != word) {
    second = second == 0 ? word : Site::many_receivers;
  }
}

const void* CompileBroker::code_for(Method& method, Instruction* loop) {
  const void* const for_calls = __atomic_load_n(&method.code_for_calls, __ATOMIC_ACQUIRE);
  if (loop == nullptr && for_calls != stubs.call_interpreter && method.native == nullptr) return for_calls;

  const CompiledMethod* code = newest_code(method, loop);
  if (code == nullptr) {
    if (!compiler::FlowAnalysis::can_analyze(method)) give_up_on(method);

    // A method that is called often may be back before its loop is hot again,
    // and then needs no code for that.
    const bool is_called_often =
        __atomic_load_n(&method.calls_until_hot, __ATOMIC_RELAXED) < Method::calls_to_get_hot - 2;
    const bool tries_whole = loop != nullptr && is_called_often && newest_code(method, nullptr) == nullptr;
    if (loop == nullptr && !is_given_up(method)) set_calls_until_hot(method, Method::calls_to_get_hot / 3);
    if (!is_given_up(method)) request(method, tries_whole ? nullptr : loop);
    code = newest_code(method, loop);
  }
  if (code != nullptr && code->blob != nullptr && !is_given_up(method)) return code->blob->start();
  if (loop != nullptr)
    __atomic_store_n(&loop->a, static_cast<uint16_t>(hot_loop_rounds / 2), __ATOMIC_RELAXED);
  return nullptr;
}

// Each time, the code must fail twice as often before it is replaced.
// So a method is compiled only a few times.
void CompileBroker::note_outdated(CompiledMethod& code) {
  constexpr unsigned most_versions = 20;
  const unsigned patience = (compile_queue().compiles_everything ? 1U : 64U) << code.version;
  if (++code.outdated_stops % patience == 0 && code.version < most_versions &&
      newest_code(code.method, code.loop) == &code)
    request(code.method, code.loop);
}

void CompileBroker::give_up_on(Method& method) {
  const std::lock_guard locked(compile_queue().lock);
  __atomic_store_n(&method.is_left_to_interpreter, true, __ATOMIC_RELAXED);
  set_calls_until_hot(method, Method::never_hot);
  if (method.native == nullptr)
    __atomic_store_n(&method.code_for_calls, stubs.call_interpreter, __ATOMIC_RELEASE);
}

void CompileBroker::free_code(const Code& code) {
  for (const CompiledMethod* next = code.compiled; next != nullptr;) delete std::exchange(next, next->older);
}

void CompileBroker::stop() {
  CompileQueue& queue = compile_queue();
  if (!queue.thread) return;
  {
    const std::lock_guard locked(queue.lock);
    queue.is_closed = true;
  }
  queue.changed.notify_one();
  queue.thread->join();
}

}  // namespace jvm
