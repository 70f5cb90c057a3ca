import { loadSources } from '../../../scripts/import/load-sources.ts';
import { temporaryFolder } from '../../support/folders.ts';
import type { TestPage } from './page-forms.ts';

export async function importFiles(files: Record<string, string | Uint8Array>, before: string[] = []) {
  const { catalogs, report } = await loadSources([...before, temporaryFolder(files)]);
  const entries = catalogs.flatMap((catalog) => catalog.entries);
  const entry = (name: string) => entries.find((candidate) => candidate.name === name);
  return { catalogs, report, entries, entry, messages: report.skipped.map(({ message }) => message) };
}

export const SAMPLE = `tosca_definitions_version: huaweicloud_tosca_version_1_0
# one kiln
node_templates:
  kiln:
    type: HuaweiCloud.ECS.Kiln
    properties:
      name: first`;

export const kiln: TestPage = {
  title: 'ECS.Kiln',
  parts: [
    { heading: '模型说明' },
    { text: 'ECS.Kiln用于创建一座窑。窑只用于测试。' },
    { heading: '模型属性' },
    {
      caption: '表1 模型定义属性说明',
      table: [
        ['属性', '是否必选', '描述'],
        [
          'name',
          '是',
          `窑的名称\n参数类型：string\n默认值：""\n取值约束：{u'regex': u'(^$)|(^[a-z]([-a-z0-9]*[a-z0-9])?$)', u'max_length': 24}`,
        ],
        [
          'heat',
          '否',
          `温度档位\n参数类型：integer\n默认值：3\n取值约束：{u'in_range': [1, 9]}\n使用建议：无`,
        ],
        ['fuel', '否', '燃料\n参数类型：string\n取值说明：取值说明：可取"GAS" | "WOOD"'],
        ['shelves', '否', `窑内的架子\n参数类型：ECS.Shelf数组\n默认值：[{u'level': 1, u'glazed': False}]`],
        ['vpcId', '是', '所在网络\n参数类型：HuaweiCloud.VPC.VPC.Id\n取值约束：满足UUID规则，最大64位'],
        ['hw:key', '否', '口令\n参数类型：password'],
      ],
    },
    { heading: '关联关系' },
    {
      caption: '表2 关联关系说明',
      table: [
        ['关系说明', '关联节点'],
        ['被包含关系', 'VPC.VPC'],
        ['关联关系', 'VPC.EIP'],
        ['包含关系', 'CCE.Job'],
      ],
    },
    { heading: '输出' },
    {
      table: [
        ['属性', '参数类型', '描述'],
        ['refID', 'string', '窑的编号'],
        ['ipList', '数组', '窑的地址'],
      ],
    },
    { heading: 'blueprint样例' },
    { code: SAMPLE },
  ],
};

export const kilnInEnglish: TestPage = {
  title: 'ECS.Kiln',
  parts: [
    { heading: 'Element Description' },
    { text: 'The ECS.Kiln element makes a kiln.' },
    { heading: 'Element Properties' },
    {
      caption: 'Table 1 Property Description',
      table: [
        ['Property', 'Mandatory', 'Descripiton'],
        [
          'name',
          'Yes',
          `Name of the kiln\nType: string\nDefault: ''\nValue Constraint: {u'regex': u'(^$) | (^[a-z] ([-a-z0-9]*[a-z0-9])?$)'}`,
        ],
        [
          'heat',
          'Yes',
          'Heat level, set to Yes by nobody\nType: integer\nDefault Value: 3\nSuggestion: None',
        ],
        ['shelves', 'No', 'Type: ECS.Shelf Array'],
        ['vpcId', 'Yes', 'Network\nType: Cloud.VPC.VPC.Id'],
      ],
    },
    { heading: 'Relationships Between Elements' },
    {
      table: [
        ['Description', 'Target'],
        ['Inclusion', 'VPC.VPC'],
        ['Dependency', 'VPC.VIP'],
      ],
    },
    { heading: 'Return Value' },
    { text: 'None.' },
    { heading: 'Blueprint Example' },
    { code: SAMPLE },
  ],
};

export const shelf: TestPage = {
  title: 'ECS.Shelf',
  parts: [
    { heading: '字段说明' },
    {
      caption: '表1 字段说明',
      table: [
        ['属性', '是否必选', '参数类型', '描述'],
        ['level', '是', 'integer', '层数\n取值约束：[1, 40]'],
        ['tray', '否', 'ECS.Tray', '托盘'],
        ['glazed', '否', 'boolean', '是否上釉，缺省值为false'],
        ['marks', '否', 'string', '标记\n取值说明：数组类型'],
      ],
    },
  ],
};

export const lightKiln: TestPage = {
  title: 'Lighting a Kiln',
  parts: [
    { heading: 'Function' },
    { text: 'This API lights a kiln.' },
    { heading: 'URI' },
    { text: 'POST /v1/kilns/{kiln_id}/fire' },
    {
      caption: 'Table 1 Path Parameters',
      table: [
        ['Parameter', 'Mandatory', 'Type', 'Description'],
        ['kiln_id', 'Yes', 'String', 'Which kiln.'],
      ],
    },
    {
      caption: 'Table 2 Query Parameters',
      table: [
        ['Parameter', 'Mandatory', 'Type', 'Description'],
        ['wait', 'No', 'Integer', 'Seconds.\nMinimum: 0\nMaximum: 60\nDefault: 5'],
      ],
    },
    { heading: 'Request Parameters' },
    {
      caption: 'Table 3 Request header parameters',
      table: [
        ['Parameter', 'Mandatory', 'Type', 'Description'],
        ['X-Token', 'Yes', 'String', 'Who asks.'],
      ],
    },
    {
      caption: 'Table 4 Request body parameters',
      table: [
        ['Parameter', 'Mandatory', 'Type', 'Description'],
        ['stages', 'Yes', 'Array of Stage objects', 'In order.'],
      ],
    },
    {
      caption: 'Table 5 Stage',
      table: [
        ['Parameter', 'Mandatory', 'Type', 'Description'],
        ['heat', 'Yes', 'Integer', 'The value ranges from 1 to 9.'],
        ['next', 'No', 'Stage object', 'What follows.'],
      ],
    },
    { heading: 'Response Parameters' },
    { text: 'Status code: 202' },
    {
      caption: 'Table 6 Response body parameters',
      table: [
        ['Parameter', 'Type', 'Description'],
        ['job_id', 'String', 'The job.'],
      ],
    },
    { text: 'Status code: 400' },
    {
      caption: 'Table 7 Response body parameters',
      table: [
        ['Parameter', 'Type', 'Description'],
        ['error_msg', 'String', 'The cause.'],
      ],
    },
    { heading: 'Example Requests' },
    { code: '{\n  "stages": []\n}' },
    { heading: 'Status Codes' },
    {
      table: [
        ['Status Code', 'Description'],
        ['202', 'Lit.'],
        ['400', 'Refused.'],
      ],
    },
  ],
};
