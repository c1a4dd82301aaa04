/** What an operation gives the commit options: the planning and the running of its records. */
package io.sheaf.commit.work;
