/** Call Procedure. This package joins the stages in its subpackages. */
package io.sheaf.procedure;
