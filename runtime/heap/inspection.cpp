// The heap walk, the histogram, and the search for what keeps an object alive.

#include <algorithm>
#include <deque>
#include <map>
#include <unordered_map>

#include "runtime/heap/classes.hpp"
#include "runtime/heap/mutators.hpp"
#include "runtime/heap/pause.hpp"
#include "runtime/universe.hpp"

namespace minispot {

namespace {

// Breadth first, so the first path to an object is a shortest one.
class PathSearch {
 public:
  explicit PathSearch(Ref target) : _target(to_address(target)) {}

  void add_root(const char* holder, Ref object) {
    if (to_address(object) != _target) return reach(to_address(object), {nullptr, 0, holder});
    if (_direct_root == nullptr || std::string_view(holder) != "Local") _direct_root = holder;
  }

  RootPath find() {
    while (!_queue.empty() && !_reached.contains(_target)) {
      HeapWord* const object = _queue.front();
      _queue.pop_front();
      follow(object);
    }
    if (!_reached.contains(_target)) return {_direct_root != nullptr ? _direct_root : "", {}};

    RootPath path;
    Edge edge = _reached.at(_target);
    for (; edge.holder != nullptr; edge = _reached.at(edge.holder))
      path.steps.push_back({class_name_of(to_ref(edge.holder)), edge.slot});
    std::ranges::reverse(path.steps);
    path.root = edge.root;
    return path;
  }

 private:
  struct Edge {
    HeapWord* holder;
    std::size_t slot;
    const char* root;  // If there is no holder.
  };

  // A static object has no header that can be trusted, and keeps nothing alive.
  void reach(HeapWord* object, const Edge& edge) {
    if (_reached.emplace(object, edge).second && Universe::heap()->is_in(object)) _queue.push_back(object);
  }

  void follow_slot(HeapWord* holder, std::size_t slot) {
    if (HeapWord* const object = referent(holder[1 + slot])) reach(object, {holder, slot, nullptr});
  }

  // An ephemeron leads to its value only once its key has been reached, and never to its key.
  void follow(HeapWord* object) {
    const Layout::Strength strength = strength_of(object);
    const bool is_ephemeron =
        strength == Layout::Strength::ephemeron || strength > Layout::Strength::soft_reference;
    slots_do(object, [&](const oop* slot) {
      const auto index = static_cast<std::size_t>(slot - object - 1);
      if (!is_ephemeron || index > Layout::value) follow_slot(object, index);
    });
    if (is_ephemeron) {
      HeapWord* const key = referent(object[1 + Layout::key]);
      if (!Universe::heap()->is_in(key) || _reached.contains(key)) {
        follow_slot(object, Layout::value);
      } else {
        _waiting.emplace(key, object);
      }
    }
    for (auto [entry, end] = _waiting.equal_range(object); entry != end; ++entry)
      follow_slot(entry->second, Layout::value);
  }

  HeapWord* const _target;
  const char* _direct_root = nullptr;
  std::unordered_map<HeapWord*, Edge> _reached;
  std::unordered_multimap<HeapWord*, HeapWord*> _waiting;  // Ephemerons by key.
  std::deque<HeapWord*> _queue;
};

}  // namespace

// The cleanups that fall due need a thread that may allocate.
void for_each_object(const std::function<void(Ref)>& function) {
  const AttachScope attached("Heap Inspection", true);
  Pause::run("GC_HeapInspection", [&](Pause& pause) {
    pause.collect("Heap Inspection Initiated GC", GCRequest::full);
    Universe::heap()->objects_do([&](HeapWord* object) { function(to_ref(object)); });
    pause.count("Heap Inspection");
  });
}

std::vector<HistogramRow> class_histogram() {
  std::map<std::pair<const void*, int>, HistogramRow> counts;
  for_each_object([&](Ref object) {
    const Class* const owner = object.class_of();
    HistogramRow& row = counts[{owner, owner != nullptr ? 0 : object.tag()}];
    if (row.instances++ == 0) row.name = class_name_of(object);
    row.bytes += object.type().words() * HeapWordSize;
  });

  std::vector<HistogramRow> rows;
  rows.reserve(counts.size());
  for (auto& [key, row] : counts) rows.push_back(std::move(row));
  std::ranges::sort(rows, [](const HistogramRow& a, const HistogramRow& b) {
    return std::tie(b.bytes, a.name) < std::tie(a.bytes, b.name);
  });
  return rows;
}

std::string class_histogram_text() {
  std::string text =
      " num     #instances         #bytes  class name (module)\n" + std::string(55, '-') + "\n";
  HistogramRow total;
  std::size_t number = 0;
  for (const HistogramRow& row : class_histogram()) {
    text += format("{:4}: {:13} {:14}  {}\n", ++number, row.instances, row.bytes, row.name);
    total.instances += row.instances;
    total.bytes += row.bytes;
  }
  return text + format("Total {:13} {:14}\n", total.instances, total.bytes);
}

RootPath path_from_root(Ref object) {
  Mutators::enter("path_from_root");
  if (!object.is_object()) throw std::invalid_argument("only an object has a path from a root");
  const Weak target(object);
  RootPath path;
  Pause::run("PathFromRoot", [&](Pause& pause) {
    if (target.get().is_null()) return;
    PathSearch search(target.get());
    pause.roots().named_do([&](const char* holder, Ref root) { search.add_root(holder, root); });
    path = search.find();
    pause.count("Path From Root");
  });
  return path;
}

std::string RootPath::text() const {
  std::string text = root.empty() ? "unreachable" : root;
  for (const Step& step : steps) text += format(" -> {}[{}]", step.class_name, step.slot);
  return text;
}

}  // namespace minispot
