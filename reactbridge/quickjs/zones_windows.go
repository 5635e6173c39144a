package quickjs

// Date follows the variable TZ, which Git Bash and Cygwin set. Windows has no database in which to look that name up, and
// without one every date would be in UTC.
import _ "time/tzdata"
