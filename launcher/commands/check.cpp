#include "launcher/commands/command.hpp"
namespace minispot { const Command check_command{"check",""}; }
