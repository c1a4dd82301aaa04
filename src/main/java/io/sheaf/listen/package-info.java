/** Listen: hands the rows that are due to a process, and marks them once it has succeeded. */
package io.sheaf.listen;
