#include "launcher/commands/command.hpp"
namespace minispot { const Command sweep_command{"sweep",""}; }
