// Each wraps the text of one case in a whole module that needs no provider.

export const DECLARED = `resource "terraform_data" "many" { count = 2 }
resource "terraform_data" "keyed" { for_each = { a = 1 } }
resource "terraform_data" "one" {}
variable "any" {}
variable "flag" { type = bool }
variable "names" { type = list(string) }
variable "ids" { type = set(string) }
variable "pair" { type = object({ a = string, b = optional(number, 1) }) }
`;

export const value = (expression) => `${DECLARED}locals {\n  x = ${expression}\n}`;
export const resource = (...lines) => `${DECLARED}resource "terraform_data" "x" {\n${lines.join('\n')}\n}`;
export const variable = (...lines) => `variable "v" {\n${lines.join('\n')}\n}`;
export const child = (call, more = '') => ({
  'main.tf': `module "m" {\nsource = "./child"\n${call}\n}\n${more}\n`,
  'child/main.tf':
    'variable "size" { type = number }\nvariable "note" { default = "" }\noutput "id" { value = var.size }\n',
});
export const json = (content) => ({ 'main.tf.json': JSON.stringify(content, null, 2) });
