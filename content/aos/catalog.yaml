formatVersion: 1
id: aos
dialect: aos
languages: [en, zh]
title:
  en: Huawei Cloud AOS
  zh: 华为云 AOS
description:
  en: The elements, data structures and built-in functions of Application Orchestration Service blueprints.
  zh: 应用编排服务（AOS）模板中的元素、数据结构与内置函数。

notice:
  en: This reference is unofficial. A language model compiled it from Huawei's public documentation, and nothing in it was tried against the live service.
  zh: 本参考为非官方资料，由语言模型根据华为公开文档整理，所有内容均未在真实服务上验证。

credit:
  en: The facts come from Huawei Cloud's AOS template reference, user guide and API reference. The wording and the samples are model-written.
  zh: 事实来自华为云 AOS 的模板参考、用户指南和 API 参考；文字与示例由模型撰写。

sources:
  - https://support.huaweicloud.com/tr-aos/aos_01_4000.html
  - https://github.com/huaweicloudDocs/aos

services:
  - { name: AntiDDos, title: { en: Anti-DDoS, zh: Anti-DDoS 流量清洗 } }
  - { name: AOS, title: { en: Application Orchestration Service, zh: 应用编排服务 } }
  - { name: APIG, title: { en: API Gateway, zh: API 网关 } }
  - { name: APM, title: { en: Application Performance Management, zh: 应用性能管理 } }
  - { name: Basic, title: { en: Basic structures, zh: 基础数据结构 } }
  - { name: CCE, title: { en: Cloud Container Engine, zh: 云容器引擎 } }
  - { name: CCI, title: { en: Cloud Container Instance, zh: 云容器实例 } }
  - { name: CDN, title: { en: Content Delivery Network, zh: 内容分发网络 } }
  - { name: DBSS, title: { en: Database Security Service, zh: 数据库安全服务 } }
  - { name: DCS, title: { en: Distributed Cache Service, zh: 分布式缓存服务 } }
  - { name: DDS, title: { en: Document Database Service, zh: 文档数据库服务 } }
  - { name: DIS, title: { en: Data Ingestion Service, zh: 数据接入服务 } }
  - { name: ECS, title: { en: Elastic Cloud Server, zh: 弹性云服务器 } }
  - { name: EVS, title: { en: Elastic Volume Service, zh: 云硬盘 } }
  - { name: FGS, title: { en: FunctionGraph, zh: 函数工作流 } }
  - { name: Functions, title: { en: Built-in functions, zh: 内置函数 } }
  - { name: HSS, title: { en: Host Security Service, zh: 主机安全服务 } }
  - { name: IAM, title: { en: Identity and Access Management, zh: 统一身份认证服务 } }
  - { name: K8S, title: { en: Kubernetes structures, zh: Kubernetes 数据结构 } }
  - { name: MRS, title: { en: MapReduce Service, zh: MapReduce 服务 } }
  - { name: NAT, title: { en: NAT Gateway, zh: NAT 网关 } }
  - { name: OBS, title: { en: Object Storage Service, zh: 对象存储服务 } }
  - { name: RDS, title: { en: Relational Database Service, zh: 关系型数据库 } }
  - { name: SCM, title: { en: SSL Certificate Manager, zh: SSL 证书管理 } }
  - { name: ServiceStage, title: { en: ServiceStage, zh: 应用管理与运维平台 } }
  - { name: SFS, title: { en: Scalable File Service, zh: 弹性文件服务 } }
  - { name: SMN, title: { en: Simple Message Notification, zh: 消息通知服务 } }
  - { name: ULB, title: { en: Shared load balancers, zh: 共享型负载均衡 } }
  - { name: VPC, title: { en: Virtual Private Cloud, zh: 虚拟私有云 } }
  - { name: VPCEndpoint, title: { en: VPC Endpoint, zh: VPC 终端节点 } }
  - { name: VSS, title: { en: Vulnerability Scan Service, zh: 漏洞扫描服务 } }
  - { name: WAF, title: { en: Web Application Firewall, zh: Web 应用防火墙 } }
